package cowbell.analyzer.match;

import cowbell.analyzer.incident.Evidence;
import cowbell.analyzer.rule.NodeLine;
import cowbell.analyzer.signal.Signal;
import cowbell.ingest.event.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the rules make of a line, whenever and wherever it was printed. All its repeats can share one.
 *
 * @param isPanicPart whether it must wait to be joined, and so counts for nothing by itself
 * @param models its signals, but for their times and their origin
 * @param rules the ids of the rules of those
 * @param ofNode what it tells of its node, with the values that it gave
 */
public record Verdict(
        boolean isPanicPart,
        List<Signal> models,
        List<String> rules,
        Map<NodeLine, Map<String, String>> ofNode,
        List<RuleMatcher.Attempt> attempts) {
    public static final Verdict NONE = new Verdict(false, List.of(), List.of(), Map.of(), List.of());
    static final Verdict PANIC_PART = new Verdict(true, List.of(), List.of(), Map.of(), List.of());

    /**
     * @param arrival null offline
     * @param origin {@link Origin#safe safe} already
     */
    public List<Signal> signalsAt(@Nullable Instant time, @Nullable Instant arrival, Origin origin) {
        return signals(time, arrival, line -> new Evidence(time, line.node(), line.source(), line.line(), origin));
    }

    /** For a line that says the same in slightly other characters. */
    Verdict withLine(UnaryOperator<String> change) {
        List<Signal> changed = signals(
                null,
                null,
                line -> new Evidence(null, line.node(), line.source(), change.apply(line.line()), line.origin()));
        return new Verdict(isPanicPart, changed, rules, ofNode, attempts);
    }

    private List<Signal> signals(@Nullable Instant time, @Nullable Instant arrival, UnaryOperator<Evidence> change) {
        List<Signal> signals = new ArrayList<>(models.size());
        for (int i = 0; i < models.size(); i++) {
            Signal model = models.get(i);
            signals.add(new Signal(
                    model.rule(),
                    model.pattern(),
                    model.cluster(),
                    model.loggedBy(),
                    time,
                    arrival,
                    model.values(),
                    change.apply(model.evidence())));
        }
        return signals;
    }
}
