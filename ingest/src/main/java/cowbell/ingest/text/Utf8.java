package cowbell.ingest.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Text that is still the bytes it was read as. Nearly every line is parsed, searched and turned away in this form, and
 * never decoded. Positions are indexes into {@code bytes}, which nobody may change, and strings given to it are ASCII.
 *
 * @param to exclusive
 */
@SuppressWarnings("ArrayRecordComponent")
public record Utf8(byte[] bytes, int from, int to) {
    public static final long EACH_BYTE = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;

    /** Multiplying by this stirs eight bytes into the high bits of a hash. */
    public static final long MIXER = 0x9E3779B97F4A7C15L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** With eight bytes to read from, {@link #longAt} needs no loop, which would slow every loop that calls it. */
    public Utf8 {
        bytes = bytes.length < Long.BYTES ? Arrays.copyOf(bytes, Long.BYTES) : bytes;
    }

    public static Utf8 of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Utf8 of(byte[] bytes) {
        return new Utf8(bytes, 0, bytes.length);
    }

    public int length() {
        return to - from;
    }

    public boolean isEmpty() {
        return to == from;
    }

    /** The byte there, or NUL outside the text. */
    public char charAt(int position) {
        return position >= from && position < to ? (char) (bytes[position] & 0xff) : 0;
    }

    /** The eight bytes from there on, the first in the lowest place. Those past the text's end may be anything. */
    public long longAt(int position) {
        int last = bytes.length - Long.BYTES;
        return position <= last
                ? (long) LONGS.get(bytes, position)
                : (long) LONGS.get(bytes, last) >>> (Byte.SIZE * (position - last));
    }

    public Utf8 between(int start, int end) {
        return new Utf8(bytes, start, end);
    }

    /** For keeping, since a part holds on to all that was read with it. */
    public Utf8 copy() {
        return of(Arrays.copyOfRange(bytes, from, to));
    }

    public Utf8 followedBy(Utf8 next) {
        byte[] both = Arrays.copyOfRange(bytes, from, to + next.length());
        System.arraycopy(next.bytes, next.from, both, length(), next.length());
        return of(both);
    }

    public boolean startsWith(String expected) {
        return hasAt(from, expected);
    }

    public boolean startsWith(Utf8 start) {
        return start.length() <= length()
                && Arrays.equals(bytes, from, from + start.length(), start.bytes, start.from, start.to);
    }

    public boolean endsWith(String expected) {
        return expected.length() <= length() && hasAt(to - expected.length(), expected);
    }

    public boolean is(String expected) {
        return expected.length() == length() && hasAt(from, expected);
    }

    public boolean hasAt(int position, String expected) {
        if (expected.length() > to - position) {
            return false;
        }
        for (int i = 0; i < expected.length(); i++) {
            if (bytes[position + i] != expected.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public boolean contains(char wanted) {
        return find(wanted, from) < to;
    }

    /** The character's next position, or {@code to}. */
    public int find(char wanted, int start) {
        for (int at = start; at < to; at += Long.BYTES) {
            long found = firstZero(longAt(at) ^ (wanted * EACH_BYTE));
            if (found != 0) {
                return positionOf(found, at);
            }
        }
        return to;
    }

    /** The text's next position, or {@code to}. */
    public int find(String wanted, int start) {
        int at = find(wanted.charAt(0), start);
        while (at < to && !hasAt(at, wanted)) {
            at = find(wanted.charAt(0), at + 1);
        }
        return at;
    }

    public Utf8 strip() {
        int start = from;
        int end = to;
        while (start < end && isBlank(bytes[start])) {
            start++;
        }
        while (end > start && isBlank(bytes[end - 1])) {
            end--;
        }
        return end - start == length() ? this : between(start, end);
    }

    /** What is no UTF-8 becomes U+FFFD. */
    @Override
    public String toString() {
        return new String(bytes, from, length(), UTF_8);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Utf8 that && Arrays.equals(bytes, from, to, that.bytes, that.from, that.to));
    }

    @Override
    public int hashCode() {
        return Long.hashCode(quickHash());
    }

    /** Eight bytes a step. Never stored, so it may change. */
    public long quickHash() {
        long hash = length();
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ longAt(at)) * MIXER, Integer.SIZE);
        }
        if (at < to) {
            hash = Long.rotateLeft((hash ^ (longAt(at) << (Byte.SIZE * (at + Long.BYTES - to)))) * MIXER, Integer.SIZE);
        }
        return hash;
    }

    /** Sets the high bit of the lowest byte that is zero, and of none below it. */
    public static long firstZero(long eight) {
        return (eight - EACH_BYTE) & ~eight & HIGH_BITS;
    }

    private int positionOf(long highBit, int at) {
        return Math.min(to, at + (Long.numberOfTrailingZeros(highBit) >> 3));
    }

    private static boolean isBlank(byte c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
