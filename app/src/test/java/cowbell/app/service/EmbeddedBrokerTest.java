package cowbell.app.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cowbell.app.settings.Address;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.apache.commons.io.file.PathUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedBrokerTest {
    private static final String TOPIC = "moo";
    private static final int BATCH_HEADER = Long.BYTES + Integer.BYTES;

    private final Address address = Address.free();
    private final Map<String, Object> client = Map.of(
            "bootstrap.servers", address.toString(),
            "transactional.id", "once",
            "isolation.level", "read_committed",
            "auto.offset.reset", "earliest");

    /**
     * Kafka 4.3 and 4.4.0 skip the commit's markers (KAFKA-20734). Whether that blocks every reader for good is a race, so
     * the skipping itself is looked for too.
     */
    @Test
    void finishesACommitThatACrashCutShort(@TempDir Path running, @TempDir Path crashed) throws Exception {
        try (var broker = EmbeddedBroker.start(address, running, Map.of())) {
            commit("kept");
            PathUtils.copyDirectory(running, crashed);
        }
        // What is left says that the commit was decided, and neither the topic nor the coordinator knows that it is
        // done.
        keepBatches(1, crashed.resolve(TOPIC + "-0"));
        keepBatches(3, crashed.resolve("__transaction_state-0"));
        var log = new ByteArrayOutputStream();
        var handler = new StreamHandler(log, new SimpleFormatter());
        Logger coordinator = Logger.getLogger("kafka.coordinator.transaction");
        coordinator.setLevel(Level.INFO);
        coordinator.addHandler(handler);

        try (var broker = EmbeddedBroker.start(address, crashed, Map.of());
                var consumer = new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(List.of(new TopicPartition(TOPIC, 0)));

            assertThat(consumer.poll(Duration.ofSeconds(30)))
                    .extracting(ConsumerRecord::value)
                    .containsExactly("kept");
        } finally {
            coordinator.removeHandler(handler);
            handler.close();
        }
        assertThat(log.toString(UTF_8)).contains("Sending txn markers").doesNotContain("can be skipped");
    }

    private void commit(String value) throws Exception {
        try (Admin admin = Admin.create(client);
                var producer = new KafkaProducer<>(client, new StringSerializer(), new StringSerializer())) {
            admin.createTopics(List.of(new NewTopic(TOPIC, 1, (short) 1))).all().get();
            producer.initTransactions();
            producer.beginTransaction();
            producer.send(new ProducerRecord<>(TOPIC, value)).get();
            producer.commitTransaction();
        }
    }

    private static void keepBatches(int count, Path partition) throws IOException {
        Path segment = partition.resolve("0".repeat(20) + ".log");
        ByteBuffer batches = ByteBuffer.wrap(Files.readAllBytes(segment));
        int end = 0;
        for (int kept = 0; kept < count; kept++) {
            end += BATCH_HEADER + batches.getInt(end + Long.BYTES);
        }
        Files.write(segment, Arrays.copyOf(batches.array(), end));
    }
}
