package cowbell.analyzer.match;

import cowbell.analyzer.pattern.LinePattern;
import cowbell.ingest.event.Level;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.event.Source;
import cowbell.ingest.line.LineParser;
import cowbell.ingest.text.Utf8;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts on recent lines. A flood repeats a few lines, in which only the seconds of the stamp move on, and the
 * regexes cost twenty times more than looking those up. Thread-safe.
 */
final class Verdicts {
    private static final int MAX_BYTES = 8 << 20;
    private static final int BYTES_BESIDES_LINE = 1000;
    private static final int LONGEST_LINE = 2000;

    /** A line around its seconds. The methods are written out, since a record's own are slow. */
    private record Printed(Source source, @Nullable Level level, Utf8 before, Utf8 after) {
        static Printed of(RawEvent line, Utf8 seconds) {
            Utf8 text = line.text();
            return new Printed(
                    line.source(),
                    line.level(),
                    text.between(text.from(), seconds.from()),
                    text.between(seconds.to(), text.to()));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Printed that
                    && before.equals(that.before)
                    && after.equals(that.after)
                    && level == that.level
                    && source.equals(that.source);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * before.hashCode() + after.hashCode()) + source.hashCode();
        }
    }

    private record Known(Verdict verdict, Utf8 seconds, boolean holdsForOtherSeconds) {}

    private final Map<Printed, Known> known = new ConcurrentHashMap<>();
    private final AtomicInteger bytes = new AtomicInteger();

    @Nullable
    Verdict find(RawEvent line) {
        Utf8 seconds = LineParser.secondsIn(line.text());
        Printed printed = Printed.of(line, seconds);
        Known alike = known.get(printed);
        if (alike == null || alike.seconds.equals(seconds)) {
            return alike == null ? null : alike.verdict;
        }
        int from = printed.before.length();
        return alike.holdsForOtherSeconds
                ? alike.verdict.withLine(
                        shown -> shown.substring(0, from) + seconds + shown.substring(from + alike.seconds.length()))
                : null;
    }

    void keep(RawEvent line, Verdict verdict) {
        if (line.text().length() > LONGEST_LINE) {
            return;
        }
        if (bytes.addAndGet(BYTES_BESIDES_LINE + 2 * line.text().length()) > MAX_BYTES) {
            bytes.set(0);
            known.clear();
        }
        RawEvent copy = line.withText(line.text().copy());
        Utf8 seconds = LineParser.secondsIn(copy.text());
        known.put(
                Printed.of(copy, seconds),
                new Known(verdict, seconds, !seconds.isEmpty() && leavesAlone(verdict, copy.text(), seconds)));
    }

    /** Whether nothing was captured from the stamp, and the evidence shows it where the line has it. */
    private static boolean leavesAlone(Verdict verdict, Utf8 text, Utf8 seconds) {
        String head = text.between(text.from(), seconds.to()).toString();
        String time = text.between(seconds.from() - "mm:".length(), seconds.from() + "ss".length())
                .toString();
        return head.length() == seconds.to() - text.from()
                && verdict.models().stream()
                        .allMatch(signal -> signal.evidence().line().startsWith(head))
                && verdict.attempts().stream()
                        .noneMatch(attempt -> attempt.outcome() instanceof LinePattern.Hit hit
                                && hit.values().values().stream().anyMatch(value -> value.contains(time)));
    }
}
