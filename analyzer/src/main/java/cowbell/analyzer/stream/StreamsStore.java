package cowbell.analyzer.stream;

import cowbell.analyzer.json.Json;
import cowbell.analyzer.store.Limit;
import cowbell.analyzer.store.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/** The engine's state as JSON in a Kafka Streams store, and so in its changelog topic. */
final class StreamsStore implements Store {
    private static final int MAX_RECENT = 1000;

    private final KeyValueStore<String, byte[]> values;
    private final Limit.Listener limits;

    /** The signals of one second ask for the same slot over and over. */
    private final Map<String, Object> recent = new HashMap<>();

    StreamsStore(KeyValueStore<String, byte[]> values, Limit.Listener limits) {
        this.values = values;
        this.limits = limits;
    }

    @Override
    public void put(String key, Object value) {
        values.put(key, Json.write(value));
        if (recent.size() >= MAX_RECENT) {
            recent.clear();
        }
        recent.put(key, value);
    }

    @Override
    public void delete(String key) {
        values.delete(key);
        recent.remove(key);
    }

    @Override
    public <T> @Nullable T get(String key, Class<T> type) {
        Object known = recent.get(key);
        if (type.isInstance(known)) {
            return type.cast(known);
        }
        byte[] json = values.get(key);
        return json == null ? null : read(key, json, type);
    }

    @Override
    public <T> SortedMap<String, T> scan(String prefix, Class<T> type, Consumer<String> unreadable) {
        SortedMap<String, T> found = new TreeMap<>();
        try (KeyValueIterator<String, byte[]> entries = values.prefixScan(prefix, new StringSerializer())) {
            entries.forEachRemaining(entry -> {
                if (found.compute(entry.key, (key, none) -> read(key, entry.value, type)) == null) {
                    unreadable.accept(entry.key);
                }
            });
        }
        return found;
    }

    /** Fills a changelog that was made anew. */
    void writeAgain() {
        try (KeyValueIterator<String, byte[]> entries = values.all()) {
            entries.forEachRemaining(entry -> values.put(entry.key, entry.value));
        }
    }

    private <T> @Nullable T read(String key, byte[] json, Class<T> type) {
        T value = Json.read(json, type);
        if (value == null) {
            limits.reached(Limit.UNREADABLE_STATE, key);
            values.delete(key);
        }
        return value;
    }
}
