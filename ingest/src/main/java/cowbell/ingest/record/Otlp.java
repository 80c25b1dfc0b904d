package cowbell.ingest.record;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** OpenTelemetry's JSON encoding, where one record holds many lines and attributes are lists of typed pairs. */
final class Otlp {
    private static final ObjectMapper TREES = new ObjectMapper();

    private Otlp() {}

    /** The parser stands at the value of {@code resourceLogs}. */
    static List<Envelope> envelopes(JsonParser parser) throws IOException {
        List<Envelope> envelopes = new ArrayList<>();
        JsonNode resources = TREES.readTree(parser);
        for (JsonNode resource : resources) {
            var shared = new Envelope();
            shared.put(Envelope.Key.SHIPPER_MARK, "otlp");
            putPairs(resource.path("resource").path("attributes"), shared);
            for (JsonNode scope : resource.path("scopeLogs")) {
                for (JsonNode record : scope.path("logRecords")) {
                    if (!record.path("body").isEmpty()) {
                        envelopes.add(envelope(record, shared));
                    }
                }
            }
        }
        return envelopes;
    }

    private static Envelope envelope(JsonNode record, Envelope shared) {
        var envelope = new Envelope(shared);
        JsonNode body = record.path("body");
        putPairs(record.path("attributes"), envelope);
        envelope.put(
                body.has("stringValue") ? Envelope.Key.LOG : Envelope.Key.PARSED_MESSAGE,
                body.path("stringValue").asText());
        putPairs(body.path("kvlistValue").path("values"), envelope);
        for (String key : List.of("observedTimeUnixNano", "timeUnixNano")) {
            if (record.path(key).asLong() != 0) {
                envelope.put(Envelope.Key.SHIPPER_TIME, record.path(key).asText());
            }
        }
        return envelope;
    }

    private static void putPairs(JsonNode pairs, Envelope envelope) {
        for (JsonNode pair : pairs) {
            Envelope.Key key = Envelope.Key.AT_TOP.get(pair.path("key").asText());
            if (key != null) {
                envelope.put(key, pair.path("value").path("stringValue").asText());
            }
        }
    }
}
