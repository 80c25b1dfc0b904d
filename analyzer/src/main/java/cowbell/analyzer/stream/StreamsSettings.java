package cowbell.analyzer.stream;

import static java.util.Objects.requireNonNullElse;

import cowbell.analyzer.kafka.KafkaAdmin;
import cowbell.analyzer.kafka.KafkaSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.StreamsConfig;

/** How Kafka Streams is set: Cowbell's defaults, the user's over them, and over both what the topology relies on. */
final class StreamsSettings {
    private StreamsSettings() {}

    static StreamsConfig of(KafkaSettings kafka, String instanceId, Path stateFolder) {
        Map<String, Object> properties = kafka.over(Map.of(
                // A known member that returns gets its tasks back at once, and one that does not is soon replaced.
                ConsumerConfig.GROUP_INSTANCE_ID_CONFIG,
                instanceId,
                ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                10_000,
                ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
                1000,
                // A killed instance's open transaction holds up the others for this long; a tick must fit in it.
                ProducerConfig.TRANSACTION_TIMEOUT_CONFIG,
                30_000,
                ProducerConfig.COMPRESSION_TYPE_CONFIG,
                "lz4",
                ProducerConfig.MAX_REQUEST_SIZE_CONFIG,
                4 << 20,
                StreamsConfig.TASK_TIMEOUT_MS_CONFIG,
                Duration.ofDays(365).toMillis(),
                StreamsConfig.REPLICATION_FACTOR_CONFIG,
                requireNonNullElse(kafka.replicationFactor(), -1),
                StreamsConfig.NUM_STREAM_THREADS_CONFIG,
                Math.min(KafkaAdmin.LOG_PARTITIONS, Runtime.getRuntime().availableProcessors()),
                StreamsConfig.POLL_MS_CONFIG,
                25));
        // Each task has one input, so there is no other to wait for, and asking costs time at every record.
        properties.putIfAbsent(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
        // By default it takes five minutes to notice a new partition, and the horizon waits for that partition's lines.
        properties.putIfAbsent(ConsumerConfig.METADATA_MAX_AGE_CONFIG, 3000);
        properties.putAll(AnalyzerTopology.properties(kafka.applicationId(), stateFolder));
        return new StreamsConfig(properties);
    }
}
