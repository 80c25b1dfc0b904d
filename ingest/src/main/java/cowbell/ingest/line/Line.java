package cowbell.ingest.line;

import cowbell.ingest.event.Level;
import cowbell.ingest.event.Source;
import cowbell.ingest.mask.SafeText;
import cowbell.ingest.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * A line, parsed as far as that is possible without its neighbours.
 *
 * @param prefix the format of what a journal or container runtime put in front, which is not part of the text
 * @param format the format of the program's own header, which is
 * @param stamp the outermost one
 * @param innerStamp the program's own, if the prefix has one too
 * @param indent how many columns stand before the text, the prefix aside
 * @param fragment which piece of which stream this is, for a container runtime's line
 */
public record Line(
        @Nullable String prefix,
        @Nullable String format,
        @Nullable Stamp stamp,
        @Nullable Stamp innerStamp,
        Source source,
        @Nullable Level level,
        Utf8 text,
        int indent,
        @Nullable Fragment fragment) {

    private static final String RECORD = "record";

    /** A runtime splits a long line into pieces, and the other stream's lines may come between them. */
    public record Fragment(boolean stderr, boolean last) {}

    public static Line parse(String raw) {
        return new LineParser().parse(SafeText.withoutColours(Utf8.of(raw)));
    }

    /** This line inside a shipper's record, which is further out and so has the first say. */
    public Line inRecord(
            @Nullable Stamp outerStamp,
            Source outerSource,
            @Nullable Level outerLevel,
            @Nullable Fragment outerFragment) {
        return new Line(
                RECORD,
                format,
                outerStamp == null ? stamp : outerStamp,
                outerStamp == null ? innerStamp : stamp,
                outerSource.or(source),
                level == null ? outerLevel : level,
                text,
                indent,
                outerFragment == null ? fragment : outerFragment);
    }

    /** This line, with what its source lacks taken from a prefix such as grep's file name. */
    public Line orFrom(Source outer) {
        return new Line(prefix, format, stamp, innerStamp, source.or(outer), level, text, indent, fragment);
    }

    /** This line, from which these blanks and a forum's marks were taken. Before a prefix they mean nothing. */
    public Line after(Utf8 margin) {
        return prefix != null || margin.isEmpty()
                ? this
                : new Line(null, format, stamp, innerStamp, source, level, text, Continuations.widthOf(margin), null);
    }

    /** A prefix could have passed for an access log's client, or for a journal's month: both can be any word. */
    public boolean couldHidePrefix() {
        return (prefix == null && AccessLog.NAME.equals(format)) || hasUnknownMonth();
    }

    public boolean isFromRecord() {
        return RECORD.equals(prefix);
    }

    /** Whether the line has a journal's prefix with a date that could not be read. */
    public boolean hasUnknownMonth() {
        return Syslog.UNKNOWN_MONTH.equals(prefix);
    }

    /** Whether the stamp's zone is that of the program, as opposed to the UTC that shippers and JSON loggers prefer. */
    boolean stampIsLocal() {
        return prefix == null && !JsonLog.NAME.equals(format);
    }
}
