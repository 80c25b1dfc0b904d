import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Prints the incidents that are firing now. Arguments: Kafka's address, and the incident topic. */
@SuppressWarnings("DefaultPackage") // One file, run by `java PrintIncidents.java`.
final class PrintIncidents {
    private PrintIncidents() {}

    public static void main(String[] arguments) throws IOException {
        Logger.getLogger("").setLevel(Level.WARNING);
        // Without read_committed, a crashed instance's aborted records would show up.
        Map<String, Object> settings = Map.of("bootstrap.servers", arguments[0], "isolation.level", "read_committed");
        Map<String, JsonNode> incidents = new HashMap<>();
        var json = new ObjectMapper();
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(arguments[1], Duration.ofSeconds(10)).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(500))) {
                    // Each record replaces the last of its key, and one with no value deletes it.
                    if (record.value() == null) {
                        incidents.remove(record.key());
                    } else {
                        incidents.put(record.key(), json.readTree(record.value()));
                    }
                }
            }
        }
        for (JsonNode incident : incidents.values()) {
            if (incident.path("status").asText().equals("firing")) {
                System.out.println(incident.path("rule").asText() + ": "
                        + incident.path("title").asText());
            }
        }
    }
}
