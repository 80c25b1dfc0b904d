package cowbell.analyzer.offline;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static java.util.Comparator.reverseOrder;
import static java.util.Objects.requireNonNullElse;

import cowbell.analyzer.incident.Evidence;
import cowbell.analyzer.reading.Reading;
import cowbell.analyzer.reading.Shape;
import cowbell.analyzer.wording.Advice;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.Level;
import cowbell.ingest.event.Source;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lines with one root, and their reading.
 *
 * @param kinds the most telling first
 * @param fatal whether a program died of it
 * @param ended whether the logs went on for a good while without it
 */
record Lead(Reading reading, List<TellingLines.Kind> kinds, boolean fatal, boolean ended, Death death) {
    /** How the lines stand to the end of a program on their node, the most telling first. */
    enum Death {
        JUST_BEFORE,
        /** They only say that it ended. */
        REPORTED,
        UNRELATED
    }

    /** How often a line repeats says nothing of how much it tells. Of equals, the one that was last to stop comes first. */
    static final Comparator<Lead> MOST_TELLING_FIRST = comparing(Lead::ended)
            .thenComparing(lead -> !lead.fatal || !lead.reading.weight().isAtLeast(Reading.Weight.REASON))
            .thenComparing(lead -> !lead.reading.weight().isAtLeast(Reading.Weight.REASON))
            .thenComparing(lead -> !lead.fatal)
            .thenComparing(Lead::death)
            .thenComparing(lead -> lead.reading.weight())
            .thenComparing(lead -> lead.reading.stage(), nullsLast(naturalOrder()))
            .thenComparing(lead -> requireNonNullElse(lead.example().level(), Level.ERROR), reverseOrder())
            .thenComparing(Lead::last, nullsLast(reverseOrder()))
            .thenComparing(Lead::count, reverseOrder());

    /** @param alike the most telling first */
    static Lead merge(List<Lead> alike) {
        Lead best = alike.get(0);
        List<TellingLines.Kind> all =
                alike.stream().flatMap(lead -> lead.kinds.stream()).toList();
        return new Lead(best.reading, all, best.fatal, best.ended, best.death);
    }

    Event example() {
        return kinds.get(0).example;
    }

    @Nullable
    Instant first() {
        return kinds.stream()
                .map(kind -> kind.first)
                .filter(Objects::nonNull)
                .min(naturalOrder())
                .orElse(null);
    }

    @Nullable
    Instant last() {
        // Sorting asks thousands of single kinds, over and over.
        return kinds.size() == 1
                ? kinds.get(0).last
                : kinds.stream()
                        .map(kind -> kind.last)
                        .filter(Objects::nonNull)
                        .max(naturalOrder())
                        .orElse(null);
    }

    /** Two files that hold the same line at the same time, as a journal and a service's own log do, count it once. */
    long count() {
        if (kinds.size() == 1) {
            return kinds.get(0).count;
        }
        Map<List<?>, Long> byLine = new HashMap<>();
        for (TellingLines.Kind kind : kinds) {
            Source source = kind.example.source();
            byLine.merge(
                    kind.last == null
                            ? List.of(kind)
                            : Arrays.asList(kind.shape, source.node(), source.pod(), kind.last.getEpochSecond()),
                    kind.count,
                    Math::max);
        }
        return byLine.values().stream().mapToLong(Long::longValue).sum();
    }

    Report.Unexplained toUnexplained() {
        Evidence example = Evidence.of(example());
        Advice advice = reading.advice();
        return new Report.Unexplained(
                Shape.templateOf(example.line()),
                count(),
                example,
                advice.title(),
                advice.cause(),
                advice.steps(),
                advice.references(),
                example.source(),
                first(),
                last(),
                ended);
    }

    Report.Harmless toHarmless() {
        Evidence example = Evidence.of(example());
        return new Report.Harmless(
                Shape.templateOf(example.line()),
                count(),
                example,
                reading.advice().cause());
    }
}
