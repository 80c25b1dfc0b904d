package cowbell.analyzer.offline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import cowbell.analyzer.reading.LineReader;
import cowbell.analyzer.reading.Reading;
import cowbell.analyzer.reading.Surroundings;
import cowbell.analyzer.signal.NodeId;
import cowbell.ingest.event.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Reads the lines that are in no incident, and ranks them by what they tell. */
final class Leads {
    private static final Duration JUST_BEFORE = Duration.ofSeconds(10);

    /**
     * @param alike one source's lines of one shape, in several files; the first is the one that was read
     * @param reading null if the lines are answered already, or tell nothing
     */
    private record Read(
            List<TellingLines.Kind> alike,
            boolean isDeath,
            @Nullable Reading reading) {}

    private final Pause pause;
    private final Map<NodeId, NavigableSet<Instant>> deathsByNode = new HashMap<>();

    private Leads(Pause pause) {
        this.pause = pause;
    }

    /** @param answered the ids of the rules whose incidents stand for their lines */
    static List<Lead> of(
            TellingLines lines,
            Set<String> answered,
            LineReader reader,
            Pause pause,
            Function<NodeId, Surroundings> surroundings) {
        List<List<TellingLines.Kind>> kinds = lines.acrossFiles();
        Map<NodeId, Surroundings> around = new HashMap<>();
        kinds.forEach(alike -> around.computeIfAbsent(nodeOf(alike.get(0)), surroundings));
        // Thousands of kinds take seconds to read, while starting threads would only slow a paste.
        List<Read> all = StreamSupport.stream(kinds.spliterator(), kinds.size() > Overview.LONGEST_PASTE)
                .map(alike -> {
                    TellingLines.Kind latest = alike.get(0);
                    return new Read(
                            alike,
                            reader.isDeath(latest.example),
                            latest.rules.stream().anyMatch(answered::contains)
                                    ? null
                                    : reader.read(latest.example, requireNonNull(around.get(nodeOf(latest)))));
                })
                .toList();
        var leads = new Leads(pause);
        all.stream().filter(Read::isDeath).forEach(read -> read.alike.forEach(leads::noteDeath));
        return all.stream()
                .flatMap(read ->
                        Stream.ofNullable(read.reading).map(reading -> leads.lead(read.alike, reading, read.isDeath)))
                .sorted(Lead.MOST_TELLING_FIRST)
                .collect(groupingBy(lead -> lead.reading().root(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Lead::merge)
                .toList();
    }

    private void noteDeath(TellingLines.Kind kind) {
        if (kind.first != null && kind.last != null) {
            deathsByNode.computeIfAbsent(nodeOf(kind), none -> new TreeSet<>()).addAll(List.of(kind.first, kind.last));
        }
    }

    private Lead lead(List<TellingLines.Kind> alike, Reading reading, boolean isDeath) {
        TellingLines.Kind latest = alike.get(0);
        boolean fatal = latest.example.level() == Level.FATAL;
        boolean ended = alike.stream()
                .allMatch(kind -> pause.follows(kind.example.source(), kind.count, kind.first, kind.last, fatal));
        return new Lead(reading, alike, fatal, ended, isDeath ? Lead.Death.REPORTED : deathOf(latest, reading));
    }

    /** A program warns of many things as it starts, so a warning before its end is no clue. */
    private Lead.Death deathOf(TellingLines.Kind kind, Reading reading) {
        Instant last = kind.last;
        Instant death = last == null
                ? null
                : deathsByNode.getOrDefault(nodeOf(kind), new TreeSet<>()).ceiling(last);
        return last != null
                        && death != null
                        && !death.isAfter(last.plus(JUST_BEFORE))
                        && reading.weight().isAtLeast(Reading.Weight.ERROR)
                ? Lead.Death.JUST_BEFORE
                : Lead.Death.UNRELATED;
    }

    private static NodeId nodeOf(TellingLines.Kind kind) {
        return NodeId.of(kind.example.source().safe());
    }
}
