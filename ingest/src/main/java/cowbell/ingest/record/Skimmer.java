package cowbell.ingest.record;

import cowbell.ingest.Utf8;
import cowbell.ingest.Vocabulary;
import org.jspecify.annotations.Nullable;

/**
 * Reads the plain JSON that shippers write, several times as fast as Jackson, since it copies and decodes next to
 * nothing. It gives up on lists, Unicode escapes and mistakes, which are rare and which Jackson then deals with.
 */
final class Skimmer {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_TOKEN_LENGTH = 500;
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private final Utf8 json;
    private final Envelope envelope = new Envelope();
    private int position;

    /** The record's strings that hold escapes, decoded one after another. */
    private byte[] unescaped = {};

    private int unescapedLength;

    private Skimmer(Utf8 json) {
        this.json = json;
        this.position = json.from();
    }

    /** What {@link EnvelopeParser} would give, or null. */
    static @Nullable Envelope read(Utf8 json) {
        var skimmer = new Skimmer(json);
        return skimmer.skip('{') && skimmer.fields(Envelope.Key.AT_TOP, 1) ? skimmer.envelope : null;
    }

    /** @param keys null in an object that says nothing of use */
    private boolean fields(@Nullable Vocabulary<Envelope.Key> keys, int depth) {
        if (skip('}')) {
            return true;
        }
        do {
            Utf8 name = skip('"') ? string() : null;
            if (name == null || name.length() > MAX_TOKEN_LENGTH || !skip(':')) {
                return false;
            }
            if (!value(keys == null ? null : keys.find(name), depth)) {
                return false;
            }
        } while (skip(','));
        return skip('}');
    }

    private boolean value(Envelope.@Nullable Key key, int depth) {
        if (key == Envelope.Key.RESOURCE_LOGS) {
            return false;
        }
        if (skip('"')) {
            Utf8 text = string();
            if (text != null && key != null) {
                envelope.put(key, text);
            }
            return text != null;
        }
        if (skip('{')) {
            return depth < MAX_DEPTH
                    && fields(key == Envelope.Key.KUBERNETES ? Envelope.Key.IN_KUBERNETES : null, depth + 1);
        }
        return number(key) || skip("true") || skip("false") || skip("null");
    }

    /** Reads past the closing quote. */
    private @Nullable Utf8 string() {
        int start = position;
        position = json.findEither('"', '\\', start);
        return json.charAt(position) == '"' ? json.between(start, position++) : withEscapes(start);
    }

    private @Nullable Utf8 withEscapes(int start) {
        unescaped = unescaped.length > 0 ? unescaped : new byte[json.to() - start];
        int from = unescapedLength;
        int piece = start;
        while (position < json.to()) {
            System.arraycopy(json.bytes(), piece, unescaped, unescapedLength, position - piece);
            unescapedLength += position - piece;
            if (json.charAt(position++) == '"') {
                return new Utf8(unescaped, from, unescapedLength);
            }
            char code = json.charAt(position);
            int escape = code == '"' ? 0 : ESCAPES.indexOf(code);
            if (escape < 0) {
                return null;
            }
            unescaped[unescapedLength++] = (byte) ESCAPED.charAt(escape);
            piece = position + 1;
            position = json.findEither('"', '\\', piece);
        }
        return null;
    }

    /** Only those with no sign and no exponent. */
    private boolean number(Envelope.@Nullable Key key) {
        int start = position;
        int end = afterDigits(start);
        if (end == start || (end > start + 1 && json.charAt(start) == '0')) {
            return false;
        }
        if (json.charAt(end) == '.' && afterDigits(end + 1) > end + 1) {
            end = afterDigits(end + 1);
        }
        if (key != null) {
            envelope.put(key, json.between(start, end));
        }
        position = Math.min(end, start + MAX_TOKEN_LENGTH);
        return true;
    }

    private int afterDigits(int start) {
        int end = start;
        while (json.charAt(end) >= '0' && json.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private boolean skip(char expected) {
        while (json.charAt(position) != expected) {
            if (json.charAt(position) != ' ') {
                return false;
            }
            position++;
        }
        position++;
        return true;
    }

    private boolean skip(String word) {
        boolean there = json.hasAt(position, word);
        position += there ? word.length() : 0;
        return there;
    }
}
