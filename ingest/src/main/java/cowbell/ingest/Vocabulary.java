package cowbell.ingest;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A few ASCII words and what they stand for, looked up without decoding. Immutable. */
public final class Vocabulary<T> {
    private static final int HASH_BITS = 9;

    /** A word of up to sixteen bytes is known by its length and two numbers, which hold its start and its end. */
    private record Entry<T>(
            int length,
            long start,
            long end,
            String word,
            T meaning,
            @Nullable Entry<T> next) {}

    @SuppressWarnings("unchecked")
    private final @Nullable Entry<T>[] byHash = (Entry<T>[]) new Entry<?>[1 << HASH_BITS];

    private final long caseBits;

    private Vocabulary(T[] meanings, Function<T, String> words, long caseBits) {
        this.caseBits = caseBits;
        for (T meaning : meanings) {
            for (String word : words.apply(meaning).split(" ", -1)) {
                Utf8 bytes = Utf8.of(word);
                int hash = hashOf(startOf(bytes));
                byHash[hash] = new Entry<>(word.length(), startOf(bytes), endOf(bytes), word, meaning, byHash[hash]);
            }
        }
    }

    /** @param words for each meaning, with spaces between them */
    public static <T> Vocabulary<T> of(T[] meanings, Function<T, String> words) {
        return new Vocabulary<>(meanings, words, 0);
    }

    /** For words of up to eight letters. */
    public static <T> Vocabulary<T> inAnyCase(T[] meanings, Function<T, String> words) {
        return new Vocabulary<>(meanings, words, 0x20 * Utf8.EACH_BYTE);
    }

    public @Nullable T find(Utf8 word) {
        long start = startOf(word);
        for (Entry<T> entry = byHash[hashOf(start)]; entry != null && !word.isEmpty(); entry = entry.next) {
            if (entry.start == start
                    && entry.length == word.length()
                    && entry.end == endOf(word)
                    && (entry.length <= 2 * Long.BYTES || word.is(entry.word))) {
                return entry.meaning;
            }
        }
        return null;
    }

    /** Up to eight bytes, with those that are not the word's shifted out. */
    private long startOf(Utf8 word) {
        return (word.longAt(word.from()) | caseBits) << (Byte.SIZE * Math.max(0, Long.BYTES - word.length()));
    }

    private static long endOf(Utf8 word) {
        return word.length() <= Long.BYTES ? 0 : word.longAt(word.to() - Long.BYTES);
    }

    private static int hashOf(long start) {
        return (int) ((start * Utf8.MIXER) >>> (Long.SIZE - HASH_BITS));
    }
}
