package cowbell.app;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that run the service, or check it. */
@SuppressWarnings({"unused", "UnusedVariable"})
final class ServiceOptions extends KafkaOptions {
    @Option(
            names = "--alertmanager",
            paramLabel = "URL",
            description = "Where to send alerts. Repeat it for each peer.")
    private List<String> alertmanagers = new ArrayList<>();

    @Option(
            names = "--http",
            paramLabel = "HOST:PORT",
            description = "Where the page, the API and the metrics are served. Default: 127.0.0.1:9480.")
    private @Nullable String http;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "Where people reach the page, for the links in alerts.")
    private @Nullable String publicUrl;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "For the state, and the embedded broker's data. Default: cowbell-data.")
    private @Nullable String dataDir;
}
