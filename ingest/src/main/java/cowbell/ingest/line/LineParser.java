package cowbell.ingest.line;

import cowbell.ingest.event.Source;
import cowbell.ingest.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * Offers lines to the formats. A burst in a journal repeats its prefix, and a flood its text, so either is read again only
 * if it differs from the last line's. Not thread-safe.
 */
public final class LineParser {
    private static final Format[] PREFIXES = {new ContainerRuntime(), new Syslog(), new Dmesg()};
    private static final Format[] PROGRAMS = {
        new Logrus(), new Klog(), new JsonLog(), new GoLog(), new AccessLog(), new KubernetesEvent(), new LevelFirst()
    };

    private record Read(Utf8 bytes, @Nullable Header header) {}

    private @Nullable Read lastPrefix;
    private @Nullable Read lastText;

    /** @param raw without colours */
    public Line parse(Utf8 raw) {
        var in = new Cursor(raw);
        Header prefix = prefix(raw, in);
        Line.Fragment fragment = prefix == null ? null : ContainerRuntime.fragment(in);
        // A tab straight after a stamp only parts two columns.
        boolean mayBeIndented = prefix == null || raw.charAt(in.position() - 1) == ' ';
        Read text = text(in);
        Header program = text.header;
        Stamp outer = prefix == null ? null : prefix.stamp();
        Stamp inner = program == null ? null : program.stamp();
        return new Line(
                prefix == null ? null : prefix.format(),
                program == null ? null : program.format(),
                outer == null ? inner : outer,
                outer == null ? null : inner,
                prefix == null ? Source.UNKNOWN : prefix.source(),
                program == null ? null : program.level(),
                text.bytes,
                mayBeIndented ? Continuations.indentOf(text.bytes) : 0,
                fragment);
    }

    /** The seconds of the program's own stamp, with their fraction. Empty if the text has none. */
    public static Utf8 secondsIn(Utf8 text) {
        var in = new Cursor(text);
        Header program = firstOf(PROGRAMS, in);
        Stamp stamp = program == null ? null : program.stamp();
        for (int colon = text.find(':', text.from() + 2);
                stamp != null && colon < text.to();
                colon = text.find(':', colon + 1)) {
            in.moveTo(colon - 2);
            if (Stamp.timeOfDay(in) == stamp.nanoOfDay()) {
                return text.between(colon + ":mm:".length(), in.position());
            }
        }
        return text.between(text.to(), text.to());
    }

    private @Nullable Header prefix(Utf8 raw, Cursor in) {
        if (lastPrefix != null && raw.startsWith(lastPrefix.bytes)) {
            in.moveTo(raw.from() + lastPrefix.bytes.length());
            return lastPrefix.header;
        }
        Header prefix = firstOf(PREFIXES, in);
        // Only one that names its program is sure to end there, whatever follows.
        boolean closed = prefix != null && prefix.source().program() != null && raw.charAt(in.position() - 1) == ' ';
        lastPrefix = closed ? new Read(raw.between(raw.from(), in.position()), prefix) : null;
        return prefix;
    }

    private Read text(Cursor in) {
        Utf8 text = in.rest();
        if (lastText == null || !lastText.bytes.equals(text)) {
            in.skipSpaces();
            lastText = new Read(text, firstOf(PROGRAMS, in));
        }
        return lastText;
    }

    private static @Nullable Header firstOf(Format[] formats, Cursor in) {
        int start = in.position();
        for (Format format : formats) {
            Header header = format.read(in);
            if (header != null) {
                return header;
            }
            in.moveTo(start);
        }
        return null;
    }
}
