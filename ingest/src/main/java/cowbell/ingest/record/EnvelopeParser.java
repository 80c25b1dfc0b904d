package cowbell.ingest.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import cowbell.ingest.Utf8;
import cowbell.ingest.record.BadRecordException.Reason;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads any record with Jackson, and says what is wrong with one that cannot be read. */
final class EnvelopeParser {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Records.MAX_DEPTH)
                    .build())
            .build();

    private EnvelopeParser() {}

    /** One envelope, or for OpenTelemetry any number. It is decoded first, since Jackson would refuse a stray byte. */
    static List<Envelope> read(Utf8 json) throws BadRecordException {
        try (JsonParser parser = JSON.createParser(json.toString())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadRecordException(
                        Reason.NOT_JSON, "the record is no JSON object; set the shipper's format to json");
            }
            var envelope = new Envelope();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                Envelope.Key key = Envelope.Key.AT_TOP.find(Utf8.of(parser.currentName()));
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
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Envelope.Key key = Envelope.Key.IN_KUBERNETES.find(Utf8.of(parser.currentName()));
            parser.nextToken();
            readValue(parser, key, envelope);
        }
    }

    private static void readValue(JsonParser parser, Envelope.@Nullable Key key, Envelope envelope) throws IOException {
        JsonToken token = parser.currentToken();
        if (key != null && token == JsonToken.START_ARRAY) {
            envelope.put(key, journalArray(parser));
        } else if (key != null && (token == JsonToken.VALUE_STRING || token.isNumeric())) {
            envelope.put(key, Utf8.of(parser.getText()));
        } else {
            parser.skipChildren();
        }
    }

    /** The journal gives a repeated field as an array of strings, and one with control characters as its bytes. */
    private static Utf8 journalArray(JsonParser parser) throws IOException {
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
        return Utf8.of(bytes.toByteArray());
    }
}
