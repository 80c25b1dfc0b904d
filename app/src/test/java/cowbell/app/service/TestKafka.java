package cowbell.app.service;

import cowbell.app.Programs;
import cowbell.app.settings.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;

/** One broker for all tests that do not restart or configure it: a container where Docker answers, else the embedded one. */
final class TestKafka {
    private static String servers;

    private TestKafka() {}

    static synchronized String servers() throws IOException {
        if (servers == null && DockerClientFactory.instance().isDockerAvailable()) {
            var container =
                    new KafkaContainer("apache/kafka:4.2.2").withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
            container.start();
            servers = container.getBootstrapServers();
        } else if (servers == null) {
            Address address = Address.free();
            EmbeddedBroker.start(
                    address, Files.createTempDirectory(Programs.ROOT.resolve("app/target"), "kafka-"), Map.of());
            servers = address.toString();
        }
        return servers;
    }
}
