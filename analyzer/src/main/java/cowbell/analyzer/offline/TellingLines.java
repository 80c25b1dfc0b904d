package cowbell.analyzer.offline;

import static java.util.Comparator.comparing;
import static java.util.Comparator.nullsLast;
import static java.util.Comparator.reverseOrder;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import cowbell.ingest.event.Event;
import cowbell.ingest.event.Level;
import cowbell.ingest.event.Origin;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.event.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Folds the lines that may tell something by their shape, source and file. One is made for each chunk, and they are added up. */
final class TellingLines {
    private static final int MAX_KINDS = 10_000;
    private static final int MAX_EXAMPLE_LENGTH = 8000;

    /** Lines that are alike. */
    static final class Kind {
        final long shape;
        final Event example;
        /** The ids of the rules that count them. */
        final List<String> rules;

        long count;

        @Nullable
        Instant first;

        @Nullable
        Instant last;

        Kind(long shape, Event example, List<String> rules) {
            this.shape = shape;
            this.example = example;
            this.rules = List.copyOf(rules);
        }

        void add(long more, @Nullable Instant from, @Nullable Instant to) {
            count += more;
            first = from != null && (first == null || from.isBefore(first)) ? from : first;
            last = to != null && (last == null || to.isAfter(last)) ? to : last;
        }
    }

    /** Its methods are written out, since a record's own are slow, and every error calls them. */
    private record Key(long shape, Source source, String file) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that
                    && shape == that.shape
                    && source.equals(that.source)
                    && file.equals(that.file);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * Long.hashCode(shape) + file.hashCode()) + source.hashCode();
        }
    }

    private final Map<Key, Kind> kinds = new LinkedHashMap<>();

    void add(RawEvent line, long shape, List<String> rules) {
        kinds.computeIfAbsent(
                        new Key(shape, line.source(), fileOf(line.origin())),
                        none -> new Kind(shape, line.decode(), rules))
                .add(1, line.time(), line.time());
    }

    /** When full, the less grave half is forgotten, and of equals the rarer. */
    void add(TellingLines other) {
        other.kinds.forEach((key, kind) -> kinds.computeIfAbsent(
                        key, none -> new Kind(key.shape, shortened(kind.example), kind.rules))
                .add(kind.count, kind.first, kind.last));
        if (kinds.size() > MAX_KINDS) {
            kinds.values()
                    .retainAll(kinds.values().stream()
                            .sorted(comparing((Kind kind) -> requireNonNullElse(kind.example.level(), Level.WARNING))
                                    .thenComparingLong(kind -> kind.count)
                                    .reversed())
                            .limit(MAX_KINDS / 2)
                            .collect(toSet()));
        }
    }

    Collection<Kind> kinds() {
        return kinds.values();
    }

    /** The kinds that differ only in their file, as those of a rotated log do, each time the one that was last to stop first. */
    List<List<Kind>> acrossFiles() {
        Map<Key, List<Kind>> alike = new LinkedHashMap<>();
        kinds.forEach(
                (key, kind) -> alike.computeIfAbsent(new Key(key.shape, key.source, ""), none -> new ArrayList<>())
                        .add(kind));
        alike.values().forEach(inFiles -> inFiles.sort(comparing(kind -> kind.last, nullsLast(reverseOrder()))));
        return List.copyOf(alike.values());
    }

    private static Event shortened(Event example) {
        return example.text().length() <= MAX_EXAMPLE_LENGTH ? example : example.safe(MAX_EXAMPLE_LENGTH);
    }

    private static String fileOf(Origin origin) {
        return origin instanceof Origin.InFile place ? place.file() : "";
    }
}
