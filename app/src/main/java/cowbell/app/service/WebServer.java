package cowbell.app.service;

import static java.util.stream.Collectors.toMap;

import cowbell.app.settings.Address;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Serves fixed routes, to be read only. No client holds a thread while it is slow, and all that it holds is limited. The
 * JDK's own server needs a thread for each slow client, so a few of them would hold up {@code /healthz}.
 */
final class WebServer implements AutoCloseable {
    /** For each path by itself, so that a crowd of viewers takes nothing from Prometheus or the health checks. */
    static final int CLIENTS_OF_A_ROUTE = 200;

    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final int CONNECTIONS = 1000;
    private static final int BACKLOG = 1024;
    private static final int THREADS = 16;
    private static final Duration IDLE = Duration.ofSeconds(30);
    private static final Duration IDLE_WHEN_FULL = Duration.ofMillis(500);
    private static final int ANSWERS_BUDGET = 32 << 20;
    private static final int CHUNK = 16 << 10;

    /** The kernel would otherwise keep megabytes for each stalled client, and charge them to the container. */
    private static final int SEND_BUFFER = 128 << 10;

    private static final int WORTH_COMPRESSING = 8192;

    private record Limited(Route route, Semaphore clients) {}

    private final Server server = new Server(new QueuedThreadPool(THREADS, 4));
    private final ExecutorService turns = Executors.newSingleThreadExecutor();
    private final Transfers<EndPoint> transfers = new Transfers<>(ANSWERS_BUDGET);
    private final Map<String, Limited> routes;

    WebServer(Address address, Map<String, Route> routes) {
        this.routes = routes.entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey, route -> new Limited(route.getValue(), new Semaphore(CLIENTS_OF_A_ROUTE))));
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        var connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address.host());
        connector.setPort(address.port());
        connector.setAcceptQueueSize(BACKLOG);
        connector.setIdleTimeout(IDLE.toMillis());
        connector.setAcceptedSendBufferSize(SEND_BUFFER);
        try {
            connector.open();
        } catch (IOException e) {
            throw address.cannotListen(e.getCause() instanceof IOException reason ? reason : e, "--http");
        }
        var limit = new NetworkConnectionLimit(CONNECTIONS, server);
        limit.setEndPointIdleTimeout(IDLE_WHEN_FULL.toMillis());
        server.addConnector(connector);
        server.addBean(limit);
        server.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback done) {
                serve(request, response, done);
                return true;
            }
        });
        LifeCycle.start(server);
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
        turns.shutdownNow();
    }

    private void serve(Request request, Response response, Callback done) {
        Limited limited = routes.get(request.getHttpURI().getDecodedPath());
        if (!HttpMethod.GET.is(request.getMethod()) && !HttpMethod.HEAD.is(request.getMethod())) {
            send(Answer.text(405, "Cowbell's HTTP is read-only"), request, response, done);
        } else if (limited == null) {
            send(Answer.text(404, "Not found"), request, response, done);
        } else if (!limited.clients.tryAcquire()) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, "3").put(HttpHeader.CONNECTION, "close");
            send(Answer.text(429, "too many clients are reading this; try again"), request, response, done);
        } else {
            Request.addCompletionListener(request, failure -> limited.clients.release());
            var unused = limited.route
                    .answer(queryOf(request))
                    .exceptionally(WebServer::failed)
                    .thenAcceptAsync(answer -> send(answer, request, response, done), server.getThreadPool());
        }
    }

    private static Query queryOf(Request request) {
        return new Query(Request.extractQueryParameters(request).stream()
                .collect(toMap(Fields.Field::getName, Fields.Field::getValues)));
    }

    private static Answer failed(Throwable failure) {
        LOG.error("An HTTP answer could not be made.", failure);
        return Answer.text(500, "Cowbell's log says what went wrong");
    }

    /** The live page asks every few seconds, so answers go compressed, and only when they differ. */
    private void send(Answer answer, Request request, Response response, Callback done) {
        boolean known = answer.status() == 200
                && answer.tag().equals(request.getHeaders().get(HttpHeader.IF_NONE_MATCH));
        boolean gzip = answer.length(false) >= WORTH_COMPRESSING
                && request.getHeaders()
                        .getQualityCSV(HttpHeader.ACCEPT_ENCODING)
                        .contains("gzip");
        response.setStatus(known ? 304 : answer.status());
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, answer.type())
                .put(HttpHeader.CONTENT_LENGTH, answer.length(gzip))
                .put(HttpHeader.ETAG, answer.tag())
                .put(HttpHeader.CACHE_CONTROL, "no-store")
                .put(HttpHeader.ALLOW, "GET, HEAD")
                .put("Content-Security-Policy", answer.securityPolicy())
                .put("X-Content-Type-Options", "nosniff");
        if (gzip) {
            response.getHeaders().put(HttpHeader.CONTENT_ENCODING, "gzip");
        }
        if (known || HttpMethod.HEAD.is(request.getMethod())) {
            done.succeeded();
            return;
        }
        EndPoint client = request.getConnectionMetaData().getConnection().getEndPoint();
        transfers.begin(answer, client).forEach(EndPoint::close);
        try {
            var buffers = new ByteBufferPool.Sized(server.getByteBufferPool(), false, CHUNK);
            Content.copy(
                    Content.Source.from(buffers, answer.open(gzip)),
                    inTurns(response),
                    Callback.from(() -> transfers.end(answer, client), done));
        } catch (IOException e) {
            transfers.end(answer, client);
            done.failed(e);
        }
    }

    /** A quick reader of a large answer would otherwise keep its thread to the end, and a few would keep them all. */
    private Content.Sink inTurns(Response response) {
        return (last, chunk, next) ->
                response.write(last, chunk, Callback.from(() -> turns.execute(next::succeeded), next::failed));
    }
}
