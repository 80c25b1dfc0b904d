package cowbell.analyzer.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cowbell.analyzer.json.Json;
import cowbell.analyzer.store.Limit;
import cowbell.analyzer.store.Store;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.Origin;
import cowbell.ingest.event.Source;
import cowbell.ingest.panic.GoPanics;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Holds the lines of Go panics, for each source, until a panic is complete. */
public final class PanicJoiner {
    private static final String PREFIX = "panic/";
    private static final int MAX_OF_SOURCE = 1000;
    private static final int MAX_IN_ALL = 10_000;

    /** A dump of all goroutines may go on for long, and only its beginning is needed. */
    private static final Duration LONGEST = Duration.ofSeconds(10);

    private record Writer(Source source, String log) {
        static Writer of(Observation.PanicPart part) {
            return new Writer(part.event().source(), part.event().origin().log());
        }

        /** Numbered with leading zeros, so that the store keeps the order of arrival. */
        String keyOf(int number) {
            return PREFIX + new String(Json.write(source), UTF_8) + log + String.format(Locale.ROOT, "/%05d", number);
        }
    }

    /** Each writer's parts by their keys in the store; the writer that has waited longest comes first. */
    private final Map<Writer, SortedMap<String, Observation.PanicPart>> waiting = new LinkedHashMap<>();

    private final Store store;
    private final Limit.Listener limits;
    private final Consumer<Observation.PanicPart> joined;
    private int count;

    /** @param joined is given each whole panic, with the arrival of its first line */
    public PanicJoiner(Store store, Limit.Listener limits, Consumer<Observation.PanicPart> joined) {
        this.store = store;
        this.limits = limits;
        this.joined = joined;
        SortedMap<String, Observation.PanicPart> stored = store.scan(PREFIX, Observation.PanicPart.class);
        stored.keySet().forEach(store::delete);
        stored.values().forEach(this::keep);
    }

    public void add(Observation.PanicPart part) {
        if (keep(part) >= MAX_OF_SOURCE) {
            join(Writer.of(part), parts -> {
                int last = beginnings(parts).max().orElse(-1);
                if (last == 0) {
                    limits.reached(
                            Limit.PANIC_LINES,
                            requireNonNullElse(part.event().source().name(), "A source with no name"));
                }
                return last > 0 ? last : parts.size();
            });
        } else if (count > MAX_IN_ALL) {
            join(waiting.keySet().iterator().next(), List::size);
        }
    }

    /** No more lines will come. */
    public void joinAll() {
        List.copyOf(waiting.keySet()).forEach(writer -> join(writer, List::size));
    }

    /**
     * A panic is complete when its writer has paused. A steady stream of them never pauses, so it is also complete a while
     * after it began if another has followed it.
     */
    void joinCompleteAt(Instant horizon) {
        BiPredicate<Observation.PanicPart, Duration> cameWithin =
                (part, time) -> horizon.isBefore(requireNonNull(part.arrival()).plus(time));
        List.copyOf(waiting.keySet())
                .forEach(writer -> join(writer, parts -> {
                    if (parts.stream().noneMatch(part -> cameWithin.test(part, GoPanics.PAUSE))) {
                        return parts.size();
                    }
                    int last = beginnings(parts).max().orElse(0);
                    return beginnings(parts)
                            .filter(at -> cameWithin.test(parts.get(at), GoPanics.PAUSE))
                            .findFirst()
                            .orElse(cameWithin.test(parts.get(last), LONGEST) ? last : parts.size());
                }));
    }

    /** Returns how many parts of that writer wait. */
    private int keep(Observation.PanicPart part) {
        Writer writer = Writer.of(part);
        SortedMap<String, Observation.PanicPart> parts = waiting.computeIfAbsent(writer, none -> new TreeMap<>());
        String key = writer.keyOf(parts.size() + 1);
        parts.put(key, part);
        store.put(key, part);
        count++;
        return parts.size();
    }

    /** @param complete says how many of the parts, in the order of time, are to be joined now */
    private void join(Writer writer, ToIntFunction<List<Observation.PanicPart>> complete) {
        SortedMap<String, Observation.PanicPart> byKey = requireNonNull(waiting.get(writer));
        List<Observation.PanicPart> parts = byKey.values().stream()
                .sorted(comparing(part -> part.event().time(), nullsFirst(naturalOrder())))
                .toList();
        int cut = complete.applyAsInt(parts);
        if (cut == 0) {
            return;
        }
        waiting.remove(writer);
        byKey.keySet().forEach(store::delete);
        count -= parts.size();
        parts.subList(cut, parts.size()).forEach(this::keep);
        Map<Origin, Observation.PanicPart> byOrigin = new HashMap<>();
        parts.forEach(part -> byOrigin.put(part.event().origin(), part));
        for (Event panic : GoPanics.join(
                parts.stream().limit(cut).map(Observation.PanicPart::event).toList())) {
            joined.accept(new Observation.PanicPart(
                    panic, requireNonNull(byOrigin.get(panic.origin())).arrival()));
        }
    }

    private static IntStream beginnings(List<Observation.PanicPart> parts) {
        return IntStream.range(0, parts.size())
                .filter(at -> GoPanics.begins(
                        parts.get(at).event(),
                        at == 0 ? null : parts.get(at - 1).event()));
    }
}
