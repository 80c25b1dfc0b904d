package cowbell.analyzer.match;

import static java.util.Objects.requireNonNull;

import cowbell.analyzer.detect.Detector;
import cowbell.analyzer.incident.Evidence;
import cowbell.analyzer.pattern.LinePattern;
import cowbell.analyzer.pattern.Quoting;
import cowbell.analyzer.pattern.Subject;
import cowbell.analyzer.rule.NodeLine;
import cowbell.analyzer.rule.Rule;
import cowbell.analyzer.rule.RuleSet;
import cowbell.analyzer.signal.NodeId;
import cowbell.analyzer.signal.Signal;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.panic.GoPanics;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries all rules' patterns on an event. Thread-safe. */
public final class RuleMatcher {
    /** In Rancher's own words, the cluster that it runs in. */
    private static final String LOGGING_CLUSTER = "local";

    /** One pattern's verdict on a line that holds one of its phrases. The rule is null for a line that tells of its node. */
    public record Attempt(@Nullable Rule rule, LinePattern pattern, LinePattern.Outcome outcome) {}

    private record Candidate(@Nullable Rule rule, LinePattern pattern) {}

    private final Verdicts lately = new Verdicts();
    private final List<Candidate> candidateByPhrase = new ArrayList<>();
    private final Sieve sieve;
    private final Quoting quoting;
    private final Map<LinePattern, NodeLine> nodeLines = new HashMap<>();

    public RuleMatcher(RuleSet rules) {
        quoting = rules.quoting();
        rules.nodeLines().forEach(line -> nodeLines.put(line.pattern(), line));
        List<String> phrases = new ArrayList<>();
        Stream<Candidate> candidates = Stream.concat(
                rules.all().stream()
                        .flatMap(rule -> rule.patterns().stream().map(pattern -> new Candidate(rule, pattern))),
                rules.nodeLines().stream().map(line -> new Candidate(null, line.pattern())));
        candidates.forEach(candidate -> {
            phrases.addAll(candidate.pattern.phrases());
            candidateByPhrase.addAll(
                    Collections.nCopies(candidate.pattern.phrases().size(), candidate));
        });
        phrases.addAll(GoPanics.RECOVERED);
        sieve = new Sieve(phrases);
    }

    /** No pattern can match a line in which this finds nothing. */
    public Sieve sieve() {
        return sieve;
    }

    /** Whether the event must wait to be joined. One that only quotes a panic need not, and must not split a real one. */
    public boolean isPanicPart(Event event) {
        if (!GoPanics.isPart(event)) {
            return false;
        }
        return GoPanics.RECOVERED.stream().noneMatch(event.text()::contains)
                || GoPanics.isPart(
                        event.withText(new Subject(event, quoting).statement().text()));
    }

    /** Null unless the same line has lately been {@link #judge judged}. */
    public @Nullable Verdict recall(RawEvent line) {
        return lately.find(line);
    }

    public Verdict judge(RawEvent line) {
        Verdict verdict = recall(line);
        if (verdict == null) {
            Event event = line.decode();
            verdict = isPanicPart(event) ? Verdict.PANIC_PART : match(event);
            lately.keep(line, verdict);
        }
        return verdict;
    }

    /** For an event that is whole: a panic that has been joined, or a line that is no part of one. */
    public Verdict match(Event event) {
        var subject = new Subject(event, quoting);
        Event safe = subject.safeEvent();
        List<Attempt> attempts = attempt(sieve.findAll(event.text()).get(0, candidateByPhrase.size()), subject);
        List<Signal> signals = new ArrayList<>();
        List<String> rules = new ArrayList<>();
        Map<NodeLine, Map<String, String>> ofNode = new LinkedHashMap<>();
        for (Attempt attempt : attempts) {
            if (attempt.outcome instanceof LinePattern.Hit hit) {
                if (attempt.rule == null) {
                    ofNode.put(requireNonNull(nodeLines.get(attempt.pattern)), hit.values());
                } else if (takerOf(attempt.rule, attempts) == null) {
                    signals.add(signal(attempt.rule, attempt.pattern, hit, safe));
                    rules.add(attempt.rule.id());
                }
            }
        }
        return new Verdict(false, signals, rules, ofNode, attempts);
    }

    /** The more specific rule that counts the line instead of this one, if there is one. */
    public static @Nullable Rule takerOf(Rule rule, List<Attempt> attempts) {
        for (Attempt other : attempts) {
            if (other.rule != null
                    && other.outcome instanceof LinePattern.Hit
                    && (other.rule.takesFrom().contains(rule.id())
                            || (rule.reads() == Rule.Reads.REPLACES && other.rule.reads() != Rule.Reads.REPLACES))
                    && other.rule.policy().roleOf(other.pattern.name()) != Detector.Role.ENDS) {
                return other.rule;
            }
        }
        return null;
    }

    /** Phrases are numbered by rule and pattern, so each rule's patterns come together and in their order. */
    private List<Attempt> attempt(BitSet phrases, Subject subject) {
        List<Attempt> attempts = new ArrayList<>();
        Attempt last = null;
        for (int phrase = phrases.nextSetBit(0); phrase >= 0; phrase = phrases.nextSetBit(phrase + 1)) {
            Candidate next = candidateByPhrase.get(phrase);
            boolean settled = last != null
                    && (last.pattern.equals(next.pattern)
                            || (last.outcome instanceof LinePattern.Hit
                                    && next.rule != null
                                    && last.rule != null
                                    && next.rule.id().equals(last.rule.id())));
            if (!settled) {
                last = new Attempt(next.rule, next.pattern, next.pattern.match(subject));
                attempts.add(last);
            }
        }
        return attempts;
    }

    private static Signal signal(Rule rule, LinePattern pattern, LinePattern.Hit hit, Event safe) {
        NodeId loggedBy = NodeId.of(safe.source());
        String named = hit.values().getOrDefault("cluster", LOGGING_CLUSTER);
        String cluster = named.equals(LOGGING_CLUSTER) ? loggedBy.cluster() : named;
        return new Signal(
                rule.id(), pattern.name(), cluster, loggedBy, null, null, hit.values(), Evidence.ofSafe(safe));
    }
}
