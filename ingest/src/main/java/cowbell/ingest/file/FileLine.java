package cowbell.ingest.file;

import cowbell.ingest.event.LogPaths;
import cowbell.ingest.event.Source;
import cowbell.ingest.line.Line;
import cowbell.ingest.line.LineParser;
import cowbell.ingest.mask.SafeText;
import cowbell.ingest.record.BadRecordException;
import cowbell.ingest.record.BadRecordException.Reason;
import cowbell.ingest.record.Records;
import cowbell.ingest.text.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a line of a file, from under whatever a forum, {@code grep} or {@code kubectl} put in front of it. */
final class FileLine {

    /** A line number, unless it is the start of a date, a time or an IPv6 address. */
    private static final String NUMBER = "(?![0-9a-f]*+:[0-9a-f]*+:[0-9a-f:]*+ - )\\d{1,9}+[:-](?!\\d\\d[-:]\\d\\d)";

    private static final Pattern SURE_PREFIX = Pattern.compile("\\[pod/(?<pod>[^/\\s]++)/(?<container>[^]\\s]++)] "
            + "|(?<file>[^\\s:\"]{0,1000}(?:\\.log|\\.txt|\\.jsonl|syslog|messages)[.\\d]*+(?:gz)?)[:-](?:" + NUMBER
            + ")?"
            + "|(?<collected>[^\\s:\"]{0,1000}(?:journald|podlogs|containerlogs)/[\\w@.-]++):(?:" + NUMBER + ")?"
            + "|" + NUMBER
            + "|[\\w.-]++ ++\\| ");

    /** Prose can look like these, so they count only before a stamp: a file with no extension, and the columns of stern and k9s. */
    private static final List<Pattern> POSSIBLE_PREFIXES = List.of(
            Pattern.compile("(?![0-9a-f]*+:[0-9a-f]*+:[0-9a-f:.]*+ - )[^\\s:\"]++:(?:" + NUMBER + ")?"),
            Pattern.compile("(?:\\w++-[\\w.-]++|[a-z]++) ++"),
            Pattern.compile("\\w++-[\\w.-]++ ++[a-z][\\w-]*+ ++"));

    /**
     * @param lines none for a blank line, and several for an OpenTelemetry record
     * @param flaw why a line that looks like a record was read as plain text
     * @param width in bytes, as it stood in the file
     */
    record Parsed(List<Line> lines, @Nullable Reason flaw, int width) {
        boolean hasStamp() {
            return !lines.isEmpty() && lines.get(0).stamp() != null;
        }
    }

    private final LineParser parser = new LineParser();

    /** Of the line that is being read. */
    private int width;

    private FileLine() {}

    /** For each line of the chunk, what was parsed from it. */
    static List<Parsed> parseAll(Utf8 chunk) {
        List<Utf8> lines = LineSplitter.split(chunk);
        List<Parsed> parsed = new ArrayList<>(lines.size());
        var copied = new Copied(chunk);
        var reader = new FileLine();
        for (Utf8 line : lines) {
            parsed.add(reader.read(copied.restore(line), line.length()));
        }
        return parsed;
    }

    static Parsed parse(Utf8 raw) {
        return new FileLine().read(Copied.mended(raw), raw.length());
    }

    private Parsed read(Utf8 raw, int widthInFile) {
        width = widthInFile;
        Utf8 text = unquote(raw);
        if (text.isEmpty()) {
            return new Parsed(List.of(), null, width);
        }
        Parsed whole = bare(text);
        if (whole.lines.size() == 1 && isQuoteMark(raw.charAt(raw.from()))) {
            whole = new Parsed(List.of(whole.lines.get(0).after(marginOf(raw))), whole.flaw, width);
        }
        return whole.lines.size() != 1 || isStamped(whole.lines.get(0)) ? whole : behindPrefix(whole, text.toString());
    }

    private Parsed behindPrefix(Parsed whole, String text) {
        Matcher prefix = SURE_PREFIX.matcher(text);
        if (prefix.lookingAt()) {
            Source source = sourceIn(prefix);
            String rest = text.substring(prefix.end());
            Parsed behind = bare(Utf8.of(rest.stripLeading()));
            return new Parsed(
                    behind.lines.stream()
                            .map(line -> line.orFrom(source).after(marginOf(Utf8.of(rest))))
                            .toList(),
                    behind.flaw,
                    width);
        }
        Line plain = whole.lines.get(0);
        return plain.level() == null || plain.couldHidePrefix() ? behindPossiblePrefix(whole, text) : whole;
    }

    private Parsed bare(Utf8 text) {
        try {
            List<Line> records = text.charAt(text.from()) == '{' ? Records.readIfRecord(text) : null;
            return new Parsed(records != null ? records : plain(text), null, width);
        } catch (BadRecordException e) {
            return new Parsed(plain(text), e.reason(), width);
        }
    }

    private List<Line> plain(Utf8 text) {
        return List.of(parser.parse(SafeText.cut(text, Records.MAX_TEXT_LENGTH)));
    }

    private static boolean isStamped(Line line) {
        return line.stamp() != null && !line.couldHidePrefix();
    }

    private static Source sourceIn(Matcher prefix) {
        if (prefix.group("pod") != null) {
            return Source.ofPod(null, prefix.group("pod"), prefix.group("container"));
        }
        String file = prefix.group("file") != null ? prefix.group("file") : prefix.group("collected");
        return file != null ? LogPaths.source(file) : Source.UNKNOWN;
    }

    private Parsed behindPossiblePrefix(Parsed plain, String text) {
        for (Pattern pattern : POSSIBLE_PREFIXES) {
            Matcher prefix = pattern.matcher(text);
            if (prefix.lookingAt() && !text.startsWith(" ", prefix.end())) {
                Parsed rest = bare(Utf8.of(text.substring(prefix.end())));
                if (rest.lines.stream().anyMatch(line -> line.stamp() != null && !line.hasUnknownMonth())) {
                    return rest;
                }
            }
        }
        return plain;
    }

    private static Utf8 marginOf(Utf8 text) {
        int end = text.from();
        while (isQuoteMark(text.charAt(end))) {
            end++;
        }
        return text.between(text.from(), end);
    }

    private static Utf8 unquote(Utf8 text) {
        if (!isQuoteMark(text.charAt(text.from()))) {
            return text;
        }
        Utf8 margin = marginOf(text);
        Utf8 rest = text.between(margin.to(), text.to());
        return rest.endsWith("`") && margin.contains('`')
                ? Utf8.of(rest.toString().replaceFirst("`{1,3}$", ""))
                : rest;
    }

    private static boolean isQuoteMark(char c) {
        return c == ' ' || c == '\t' || c == '>' || c == '|' || c == '`';
    }
}
