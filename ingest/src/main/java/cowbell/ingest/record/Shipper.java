package cowbell.ingest.record;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import cowbell.ingest.BadInputException;
import cowbell.ingest.Event;
import cowbell.ingest.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** Sends events to the log topic as the Fluent Bit configuration in {@code deploy/} would. */
public final class Shipper implements AutoCloseable {
    private final Producer<String, byte[]> producer;
    private final String topic;
    private final AtomicReference<@Nullable Exception> failure = new AtomicReference<>();

    public Shipper(Map<String, Object> clientProperties, String topic) {
        Map<String, Object> properties = new HashMap<>(Map.of(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4"));
        // On a topic just made, a second batch can overtake the first, which is then refused for good (KAFKA-15591).
        properties.put(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION, 1);
        properties.putAll(clientProperties);
        this.producer = new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer());
        this.topic = topic;
    }

    /** Keyed by node, so that a node's lines stay in order. */
    public void send(Event event) {
        failIfRefused();
        String key = event.source().clusterOrDefault() + "/"
                + requireNonNullElse(event.source().node(), "");
        var unused = producer.send(new ProducerRecord<>(topic, key, toRecord(event)), (metadata, refusal) -> {
            if (refusal != null) {
                failure.compareAndSet(null, refusal);
            }
        });
    }

    /** Returns once the broker has every record. */
    @Override
    public void close() {
        producer.close();
        failIfRefused();
    }

    public static byte[] toRecord(Event event) {
        var bytes = new ByteArrayOutputStream();
        Source source = event.source();
        try (JsonGenerator json = EnvelopeParser.JSON.createGenerator(bytes)) {
            json.writeStartObject();
            write(json, "@timestamp", event.time());
            write(json, "cluster", source.cluster());
            write(json, "node", source.node());
            write(json, "SYSLOG_IDENTIFIER", source.program());
            write(json, "level", event.level());
            write(json, "log", event.text());
            if (source.pod() != null) {
                json.writeObjectFieldStart("kubernetes");
                write(json, "namespace_name", source.namespace());
                write(json, "pod_name", source.pod());
                write(json, "container_name", source.container());
                json.writeEndObject();
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(JsonGenerator json, String key, @Nullable Object value) throws IOException {
        if (value != null) {
            json.writeStringField(key, value.toString());
        }
    }

    private void failIfRefused() {
        Exception refusal = failure.get();
        if (refusal != null) {
            throw new BadInputException(
                    "Kafka did not take the records for " + topic + ": " + refusal.getMessage()
                            + " Run `cowbell check`.",
                    refusal);
        }
    }
}
