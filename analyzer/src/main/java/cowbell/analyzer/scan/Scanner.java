package cowbell.analyzer.scan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import cowbell.analyzer.book.RuleBook;
import cowbell.analyzer.engine.Observation;
import cowbell.analyzer.learn.ErrorCounter;
import cowbell.analyzer.learn.Learner;
import cowbell.analyzer.match.RuleMatcher;
import cowbell.analyzer.match.Verdict;
import cowbell.analyzer.node.ClockReading;
import cowbell.analyzer.node.NodeChange;
import cowbell.analyzer.rule.NodeLine;
import cowbell.analyzer.signal.NodeId;
import cowbell.analyzer.signal.Signal;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.Level;
import cowbell.ingest.event.Origin;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.panic.GoPanics;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns lines into observations. A new one may take over at any line, which loses only the errors that wait to be told. */
public final class Scanner {
    private static final Duration CLOCK_STEP = Duration.ofSeconds(10);
    private static final int MAX_NODES_REMEMBERED = 100_000;
    private static final int MAX_PANIC_LENGTH = 16 << 10;

    private final RuleBook book;
    private final RuleMatcher matcher;
    private final DuplicateFilter duplicates;
    private final Sink sink;
    private final Map<NodeId, Instant> toldStamps = new HashMap<>();
    private final Map<List<?>, String> toldAliases = new HashMap<>();
    private final ErrorCounter errors = new ErrorCounter();

    /** The last line, if it had to be judged. */
    private @Nullable RawEvent lastTelling;

    private Verdict lastVerdict = Verdict.NONE;
    private String lastLog = "";
    private boolean lastLogIsSafe = true;

    public interface Sink {
        /** @param cluster the one whose engine needs it */
        void accept(String cluster, Observation observation);

        /** Is also told of the signals that add nothing, and are not passed on. */
        default void matched(Signal signal) {}
    }

    public Scanner(RuleBook book, Sink sink) {
        this.book = book;
        this.matcher = book.matcher();
        this.duplicates = new DuplicateFilter(book.rules());
        this.sink = sink;
    }

    /** @param arrival null offline, where a clock can be read only once its whole log is known */
    public Verdict scan(RawEvent line, @Nullable Instant arrival) {
        return scan(line, new Glance.Fresh(book, line.text()), arrival);
    }

    public Verdict scan(RawEvent line, Glance glance, @Nullable Instant arrival) {
        if (arrival != null) {
            readClock(line, arrival);
        }
        Verdict verdict = verdictOn(line, glance);
        if (lastTelling != null) {
            tellOf(line, verdict, arrival);
        }
        Instant stamp = line.time();
        Instant time = stamp == null || arrival == null ? stamp : Learner.timeOf(stamp, arrival);
        if (time != null) {
            errors.hear(line.source(), time);
            if (line.isAtLeast(Level.ERROR) && verdict.rules().isEmpty() && !verdict.isPanicPart()) {
                errors.count(line, glance.template(), time);
            }
        }
        return verdict;
    }

    /** The errors that no rule counts wait here until the driver {@link #tell tells} them. */
    public ErrorCounter errors() {
        return errors;
    }

    public static void tell(ErrorCounter errors, Sink sink) {
        errors.take().forEach(counts -> sink.accept(counts.cluster(), new Observation.Counted(counts)));
    }

    /** In a flood the next line is likely to be known, and recalling it is quicker than searching it. */
    private Verdict verdictOn(RawEvent line, Glance glance) {
        Verdict known = lastTelling == null ? null : line.repeats(lastTelling) ? lastVerdict : matcher.recall(line);
        lastTelling = known != null || glance.holdsPhraseOfRule() || GoPanics.mayBePart(line) ? line : null;
        lastVerdict = known != null ? known : lastTelling != null ? matcher.judge(line) : Verdict.NONE;
        return lastVerdict;
    }

    private void tellOf(RawEvent line, Verdict verdict, @Nullable Instant arrival) {
        if (verdict.isPanicPart()) {
            Event masked = line.decode().safe(MAX_PANIC_LENGTH);
            sink.accept(masked.source().clusterOrDefault(), new Observation.PanicPart(masked, arrival));
        }
        if (!verdict.ofNode().isEmpty()) {
            verdict.ofNode().forEach((kind, values) -> tellOfNode(line, kind, values));
        }
        List<Signal> fresh = new ArrayList<>(1);
        for (Signal signal : verdict.signalsAt(line.time(), arrival, safe(line.origin()))) {
            sink.matched(signal);
            if (duplicates.isNew(signal)) {
                fresh.add(signal);
            }
        }
        if (fresh.size() == 1) {
            sink.accept(fresh.get(0).cluster(), new Observation.Matched(fresh));
        } else if (!fresh.isEmpty()) {
            fresh.stream()
                    .collect(groupingBy(Signal::cluster))
                    .forEach((cluster, signals) -> sink.accept(cluster, new Observation.Matched(signals)));
        }
    }

    /** A file's name is looked through once, and not for each of its lines. */
    private Origin safe(Origin origin) {
        if (!origin.log().equals(lastLog)) {
            lastLog = origin.log();
            lastLogIsSafe = origin.safe().log().equals(lastLog);
        }
        return lastLogIsSafe ? origin : origin.safe();
    }

    private void tellOfNode(RawEvent event, NodeLine kind, Map<String, String> values) {
        NodeId node = NodeId.of(event.source().safe());
        String version = values.get(NodeLine.VERSION);
        String name = values.get(NodeLine.NAME);
        if (kind.product() != null && version != null) {
            sink.accept(node.cluster(), new Observation.Version(node, kind.product(), version));
        }
        if (name != null && !name.equals(toldAliases.put(List.of(node, kind), name))) {
            sink.accept(node.cluster(), new Observation.Alias(node, name));
        }
        if (kind.change() != null && kind.text() != null && event.time() != null) {
            var change = new NodeChange(
                    kind.change(),
                    event.time(),
                    kind.pattern().name(),
                    version,
                    kind.text().fill(values),
                    kind.everywhere());
            sink.accept(node.cluster(), new Observation.Changed(node, change));
        }
    }

    private void readClock(RawEvent line, Instant arrival) {
        NodeId node = NodeId.of(line.source());
        Instant stamp = requireNonNull(line.time());
        Instant told = toldStamps.get(node);
        if (told == null || Math.abs(stamp.getEpochSecond() - told.getEpochSecond()) >= CLOCK_STEP.toSeconds()) {
            if (toldStamps.size() >= MAX_NODES_REMEMBERED) {
                toldStamps.clear();
                toldAliases.clear();
            }
            toldStamps.put(node, stamp);
            NodeId safe = NodeId.of(line.source().safe());
            sink.accept(safe.cluster(), new Observation.Seen(new ClockReading(safe, stamp, arrival)));
        }
    }
}
