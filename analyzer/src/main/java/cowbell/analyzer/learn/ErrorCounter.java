package cowbell.analyzer.learn;

import static java.util.Comparator.comparingInt;

import cowbell.analyzer.incident.Evidence;
import cowbell.analyzer.store.Limit;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.event.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Folds errors into counts by source, template and minute, so that a flood costs the engine no more than a trickle. */
public final class ErrorCounter {
    private static final int MAX_BYTES = 4 << 20;
    private static final int BYTES_OF_MINUTE = 200;
    private static final int MAX_SOURCES_REMEMBERED = 50_000;

    /** So many fit in one Kafka record, with their examples and minutes. */
    private static final int TEMPLATES_TOGETHER = 20;

    /** A source without errors is told of only this often. */
    private static final long STILL_THERE_SECONDS = 3600;

    private record Timed(Instant time, Event line) {
        Counts.Example toExample() {
            return new Counts.Example(time, Evidence.of(line));
        }
    }

    private static final class OfTemplate {
        final SortedMap<Long, Integer> linesByMinute = new TreeMap<>();
        Timed first;
        /** The first of the latest minute. */
        Timed latest;

        OfTemplate(Timed line) {
            first = line;
            latest = line;
        }

        OfTemplate add(OfTemplate other) {
            other.linesByMinute.forEach((minute, lines) -> linesByMinute.merge(minute, lines, Integer::sum));
            first = other.first.time.isBefore(first.time) ? other.first : first;
            latest = Minutes.of(other.latest.time) > Minutes.of(latest.time) ? other.latest : latest;
            return this;
        }
    }

    private static final class OfSource {
        final Map<Long, OfTemplate> errors = new LinkedHashMap<>();
        Instant from = Instant.MAX;
        Instant to = Instant.MIN;

        OfSource add(OfSource other) {
            other.errors.forEach((id, error) -> errors.merge(id, error, OfTemplate::add));
            heardAt(other.from);
            heardAt(other.to);
            return this;
        }

        void heardAt(Instant time) {
            from = time.isBefore(from) ? time : from;
            to = time.isAfter(to) ? time : to;
        }
    }

    private record Workload(String cluster, @Nullable String name) {}

    private final Map<Source, OfSource> waiting = new LinkedHashMap<>();

    /** Between which seconds each source is known to have logged. */
    private final Map<Source, long[]> heard = new HashMap<>();

    private Source lastSource = Source.UNKNOWN;
    private long @Nullable [] lastHeard;
    private long bytes;

    /** Every line shows for how long its source has been listened to. */
    public void hear(Source source, Instant time) {
        long second = time.getEpochSecond();
        // Neighbouring lines mostly share their source, and comparing is cheaper than hashing.
        if (lastHeard == null || !lastSource.equals(source)) {
            if (heard.size() >= MAX_SOURCES_REMEMBERED) {
                heard.clear();
            }
            lastSource = source;
            lastHeard = heard.computeIfAbsent(source, none -> new long[] {Long.MAX_VALUE, Long.MIN_VALUE});
        }
        if (second < lastHeard[0] || second - STILL_THERE_SECONDS > lastHeard[1]) {
            lastHeard[0] = Math.min(lastHeard[0], second);
            lastHeard[1] = Math.max(lastHeard[1], second);
            waitingOf(source).heardAt(time);
        }
    }

    /** @param id of its {@link ErrorTemplate} */
    public void count(RawEvent error, long id, Instant time) {
        OfSource source = waitingOf(error.source());
        source.heardAt(time);
        OfTemplate template = source.errors.computeIfAbsent(id, none -> new OfTemplate(keep(error, time)));
        long minute = Minutes.of(time);
        if (time.isBefore(template.first.time)) {
            template.first = keep(error, time);
        } else if (minute > Minutes.of(template.latest.time)) {
            template.latest = keep(error, time);
        }
        bytes += template.linesByMinute.merge(minute, 1, Integer::sum) == 1 ? BYTES_OF_MINUTE : 0;
    }

    /** Takes over what the other holds. */
    public void add(ErrorCounter other) {
        other.waiting.forEach((source, counted) -> waiting.merge(source, counted, OfSource::add));
        bytes += other.bytes;
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Whether it is time to {@link #take}, for the sake of memory. */
    public boolean isFull() {
        return bytes > MAX_BYTES;
    }

    /** All that was counted since the last call. */
    public List<Counts> take() {
        Map<Workload, OfSource> byWorkload = new LinkedHashMap<>();
        waiting.forEach((source, counted) -> {
            Source safe = source.safe();
            byWorkload.merge(new Workload(safe.clusterOrDefault(), safe.workloadName()), counted, OfSource::add);
        });
        waiting.clear();
        bytes = 0;
        List<Counts> all = new ArrayList<>();
        byWorkload.forEach((workload, counted) -> addCounts(workload, counted, all));
        return all;
    }

    private static void addCounts(Workload workload, OfSource counted, List<Counts> all) {
        List<Counts.OfTemplate> errors = counted.errors.entrySet().stream()
                .sorted(comparingInt(error -> -error.getValue().linesByMinute.size()))
                .limit(Limit.TEMPLATES_PER_SOURCE)
                .map(error -> countsOf(error.getKey(), error.getValue()))
                .toList();
        for (int from = 0; from == 0 || from < errors.size(); from += TEMPLATES_TOGETHER) {
            all.add(new Counts(
                    workload.cluster,
                    workload.name,
                    counted.from,
                    counted.to,
                    errors.size() < counted.errors.size(),
                    errors.subList(from, Math.min(errors.size(), from + TEMPLATES_TOGETHER))));
        }
    }

    private static Counts.OfTemplate countsOf(long id, OfTemplate error) {
        Counts.Example first = error.first.toExample();
        return new Counts.OfTemplate(
                id, first, error.latest.equals(error.first) ? first : error.latest.toExample(), error.linesByMinute);
    }

    private OfSource waitingOf(Source source) {
        return waiting.computeIfAbsent(source, none -> {
            bytes += BYTES_OF_MINUTE;
            return new OfSource();
        });
    }

    private Timed keep(RawEvent error, Instant time) {
        bytes += error.text().length();
        return new Timed(time, error.decode());
    }
}
