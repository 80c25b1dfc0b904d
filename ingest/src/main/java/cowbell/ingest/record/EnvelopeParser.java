package cowbell.ingest.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import cowbell.ingest.record.BadRecordException.Reason;
import cowbell.ingest.text.Utf8;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a record, and says what is wrong with one that cannot be read. */
final class EnvelopeParser {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Records.MAX_DEPTH)
                    .build())
            .build();

    private EnvelopeParser() {}

    /** One envelope, or for OpenTelemetry any number. */
    static List<Envelope> read(Utf8 json) throws BadRecordException {
        try {
            return parse(json);
        } catch (BadRecordException failure) {
            // Jackson refuses a stray byte, which a shipper leaves wherever it cuts a line within a character.
            return parse(Utf8.of(json.toString()));
        }
    }

    private static List<Envelope> parse(Utf8 json) throws BadRecordException {
        try (JsonParser parser = JSON.createParser(json.bytes(), json.from(), json.length())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadRecordException(
                        Reason.NOT_JSON, "the record is no JSON object; set the shipper's format to json");
            }
            var envelope = new Envelope();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                Envelope.Key key = Envelope.Key.AT_TOP.get(name);
                JsonToken value = parser.nextToken();
                if (key == Envelope.Key.RESOURCE_LOGS) {
                    return Otlp.envelopes(parser);
                } else if (key == Envelope.Key.KUBERNETES && value == JsonToken.START_OBJECT) {
                    readKubernetes(parser, envelope);
                } else {
                    readValue(parser, key, envelope);
                }
            }
            return List.of(envelope);
        } catch (StreamConstraintsException e) {
            throw new BadRecordException(
                    Reason.TOO_DEEP,
                    "the record nests deeper than " + Records.MAX_DEPTH + " levels, or has an endless name or number");
        } catch (IOException e) {
            // The parser's own message quotes the record, secrets included.
            throw new BadRecordException(
                    Reason.NOT_JSON, "the record is not whole, valid JSON; set the shipper's format to json");
        }
    }

    private static void readKubernetes(JsonParser parser, Envelope envelope) throws IOException {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            Envelope.Key key = Envelope.Key.IN_KUBERNETES.get(name);
            parser.nextToken();
            readValue(parser, key, envelope);
        }
    }

    private static void readValue(JsonParser parser, Envelope.@Nullable Key key, Envelope envelope) throws IOException {
        JsonToken token = parser.currentToken();
        if (key != null && token == JsonToken.START_ARRAY) {
            envelope.put(key, journalArray(parser));
        } else if (key != null && (token == JsonToken.VALUE_STRING || token.isNumeric())) {
            envelope.put(key, parser.getText());
        } else {
            parser.skipChildren();
        }
    }

    /** The journal gives a repeated field as an array of strings, and one with control characters as its bytes. */
    private static String journalArray(JsonParser parser) throws IOException {
        var bytes = new ByteArrayOutputStream();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT) {
                bytes.write(parser.getNumberValue().intValue());
            } else if (parser.currentToken() == JsonToken.VALUE_STRING) {
                bytes.writeBytes(((bytes.size() == 0 ? "" : "\n") + parser.getText()).getBytes(UTF_8));
            } else {
                parser.skipChildren();
            }
        }
        return bytes.toString(UTF_8);
    }
}
