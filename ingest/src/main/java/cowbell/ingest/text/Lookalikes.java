package cowbell.ingest.text;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Remembers something of a few texts, and gives it for every text that differs from one of them only in its digits. Most
 * of a log is a few lines over and over, with other times and numbers. Thread-safe without a lock, since entries never
 * change.
 */
public final class Lookalikes<T> {
    private static final int SLOT_BITS = 10;
    private static final int LONGEST = 2000;
    private static final int ONE_IN = 64;
    private static final long HIGH_HALVES = ~(0x0f * Utf8.EACH_BYTE);

    /** Texts that differ where the hash does not look share a slot. */
    private static final int PER_SLOT = 4;

    /** @param pattern for each eight bytes, a mask of the bits that are fixed, and then those bits */
    @SuppressWarnings("ArrayRecordComponent")
    private record Entry<T>(long hash, int length, long[] pattern, T value) {}

    @SuppressWarnings({"unchecked", "rawtypes"})
    private final @Nullable Entry<T>[] entries = new Entry[PER_SLOT << SLOT_BITS];

    public @Nullable T find(Utf8 text) {
        long hash = hashOf(text);
        for (int i = 0; i < PER_SLOT; i++) {
            Entry<T> entry = entries[PER_SLOT * slotOf(hash) + i];
            if (entry != null && entry.hash == hash && entry.length == text.length() && fits(text, entry.pattern)) {
                return entry.value;
            }
        }
        return null;
    }

    /** Picks at random. A common line's turn soon comes, and a log of lines that never recur pays next to nothing. */
    public boolean isWorthKeeping(Utf8 text) {
        return text.length() <= LONGEST && ThreadLocalRandom.current().nextInt(ONE_IN) == 0;
    }

    /** @param matters tells of a digit's offset in the text whether another digit there could change the value */
    public void keep(Utf8 text, IntPredicate matters, T value) {
        long[] pattern = new long[2 * ((text.length() + Long.BYTES - 1) / Long.BYTES)];
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(text.from() + i);
            long mask = c >= '0' && c <= '9' && !matters.test(i) ? 0xf0 : 0xff;
            pattern[2 * (i / Long.BYTES)] |= mask << (Byte.SIZE * (i % Long.BYTES));
            pattern[2 * (i / Long.BYTES) + 1] |= (c & mask) << (Byte.SIZE * (i % Long.BYTES));
        }
        long hash = hashOf(text);
        int first = PER_SLOT * slotOf(hash);
        System.arraycopy(entries, first, entries, first + 1, PER_SLOT - 1);
        entries[first] = new Entry<>(hash, text.length(), pattern, value);
    }

    /** Six other characters share the digits' high half, and adding six to those changes it. */
    private static boolean fits(Utf8 text, long[] pattern) {
        for (int i = 0; i < pattern.length; i += 2) {
            long eight = text.longAt(text.from() + i * (Long.BYTES / 2));
            long mask = pattern[i];
            long raised = eight + (~mask & 6 * Utf8.EACH_BYTE);
            if ((((eight ^ pattern[i + 1]) | (raised ^ pattern[i + 1])) & mask) != 0) {
                return false;
            }
        }
        return true;
    }

    /** By the length, the middle and the end, since the start is mostly a header. */
    private static long hashOf(Utf8 text) {
        if (text.length() < 2 * Long.BYTES) {
            return text.length() * Utf8.MIXER;
        }
        long middle = withoutDigits(text.longAt(text.from() + text.length() / 2));
        long end = withoutDigits(text.longAt(text.to() - Long.BYTES));
        return ((middle + text.length()) * Utf8.MIXER ^ end) * Utf8.MIXER;
    }

    private static int slotOf(long hash) {
        return (int) (hash >>> (Long.SIZE - SLOT_BITS));
    }

    /** Only letters, which have the bit below the highest, keep their low half. */
    private static long withoutDigits(long eight) {
        return eight & (HIGH_HALVES | (eight >>> 6 & Utf8.EACH_BYTE) * 0x0f);
    }
}
