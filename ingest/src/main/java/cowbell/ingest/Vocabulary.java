package cowbell.ingest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A few ASCII words and what they stand for, looked up without decoding. Immutable. */
public final class Vocabulary<T> {
    private record Entry<T>(
            long start, String word, T meaning, @Nullable Entry<T> sameLength) {}

    private final List<@Nullable Entry<T>> byLength = new ArrayList<>();
    private final long caseBits;

    private Vocabulary(T[] meanings, Function<T, String> words, long caseBits) {
        this.caseBits = caseBits;
        for (T meaning : meanings) {
            for (String word : words.apply(meaning).split(" ", -1)) {
                while (byLength.size() <= word.length()) {
                    byLength.add(null);
                }
                byLength.set(
                        word.length(), new Entry<>(startOf(Utf8.of(word)), word, meaning, byLength.get(word.length())));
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
        if (word.isEmpty() || word.length() >= byLength.size()) {
            return null;
        }
        long start = startOf(word);
        for (Entry<T> entry = byLength.get(word.length()); entry != null; entry = entry.sameLength) {
            if (entry.start == start && (word.length() <= Long.BYTES || word.is(entry.word))) {
                return entry.meaning;
            }
        }
        return null;
    }

    /** Up to eight bytes, with those that are not the word's shifted out. */
    private long startOf(Utf8 word) {
        return (word.longAt(word.from()) | caseBits) << (Byte.SIZE * Math.max(0, Long.BYTES - word.length()));
    }
}
