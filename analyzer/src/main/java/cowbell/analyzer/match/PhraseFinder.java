package cowbell.analyzer.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import cowbell.analyzer.rule.LinePattern;
import cowbell.ingest.Utf8;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of many ASCII phrases a text holds, in any letter case, while looking at only every third position.
 *
 * <p>Wherever a phrase stands, one of any three neighbouring positions in it is looked at. So it is enough to index the
 * few bytes at three neighbouring offsets of each phrase, and to compare the phrase where those are met. Unlike an
 * automaton's steps, the look-ups do not wait for each other. Immutable.
 */
final class PhraseFinder {
    private static final int STRIDE = LinePattern.MIN_PHRASE_LENGTH - Integer.BYTES + 1;
    private static final int HASH_BITS = 17;

    /** Setting this bit lowers a letter's case. It confuses some other characters, which the comparison sorts out. */
    private static final long LOWER_CASE = 0x20 * Utf8.EACH_BYTE;

    /** A place in a phrase, found by the eight bytes there or, in a short phrase, the four. */
    private record Anchor(int phrase, int offset, @Nullable Anchor next) {}

    private final byte[][] phrases;
    private final @Nullable Anchor[] anchors = new Anchor[1 << 12];

    // A bit for each hash that an anchor has. Unlike the anchors themselves, these stay in the processor's cache.
    private final long[] longGrams = new long[(1 << HASH_BITS) / Long.SIZE];
    private final long[] shortGrams = new long[(1 << HASH_BITS) / Long.SIZE];

    PhraseFinder(List<String> texts) {
        phrases = texts.stream()
                .map(text -> text.toLowerCase(Locale.ROOT).getBytes(UTF_8))
                .toArray(byte[][]::new);
        int[] uses = new int[1 << HASH_BITS];
        for (byte[] phrase : phrases) {
            for (int offset = 0; offset + gramLengthOf(phrase) <= phrase.length; offset++) {
                uses[hashAt(phrase, offset)]++;
            }
        }
        for (int index = 0; index < phrases.length; index++) {
            byte[] phrase = phrases[index];
            int first = rarestOffsets(phrase, uses);
            for (int offset = first; offset < first + STRIDE; offset++) {
                int hash = hashAt(phrase, offset);
                (gramLengthOf(phrase) == Long.BYTES ? longGrams : shortGrams)[hash / Long.SIZE] |= 1L << hash;
                anchors[hash % anchors.length] = new Anchor(index, offset, anchors[hash % anchors.length]);
            }
        }
    }

    /** The indexes of the phrases that the text holds. */
    BitSet findAll(Utf8 text) {
        var found = new BitSet(phrases.length);
        search(text, found);
        return found;
    }

    boolean findsAny(Utf8 text) {
        return search(text, null);
    }

    /** @param found null to stop at the first */
    private boolean search(Utf8 text, @Nullable BitSet found) {
        int last = text.to() - Integer.BYTES;
        for (int at = nextAnchored(text, text.from(), last); at <= last; at = nextAnchored(text, at + STRIDE, last)) {
            long mixed = mix(text.longAt(at));
            if (compare(longHash(mixed), text, at, found) || compare(shortHash(mixed), text, at, found)) {
                return true;
            }
        }
        return false;
    }

    /** The hot loop. */
    private int nextAnchored(Utf8 text, int from, int last) {
        long[] longs = longGrams;
        long[] shorts = shortGrams;
        int at = from;
        while (at <= last) {
            long mixed = mix(text.longAt(at));
            int ofLong = longHash(mixed);
            int ofShort = shortHash(mixed);
            // The masks change nothing, but spare the compiler a check of each index.
            if (((longs[(ofLong >>> 6) & (longs.length - 1)] >>> ofLong
                                    | shorts[(ofShort >>> 6) & (shorts.length - 1)] >>> ofShort)
                            & 1)
                    != 0) {
                break;
            }
            at += STRIDE;
        }
        return at;
    }

    private boolean compare(int hash, Utf8 text, int at, @Nullable BitSet found) {
        for (Anchor anchor = anchors[hash % anchors.length]; anchor != null; anchor = anchor.next) {
            if (standsAt(phrases[anchor.phrase], text, at - anchor.offset)) {
                if (found == null) {
                    return true;
                }
                found.set(anchor.phrase);
            }
        }
        return false;
    }

    private static boolean standsAt(byte[] phrase, Utf8 text, int start) {
        if (start < text.from() || start + phrase.length > text.to()) {
            return false;
        }
        for (int i = 0; i < phrase.length; i++) {
            byte c = text.bytes()[start + i];
            if (phrase[i] != (c >= 'A' && c <= 'Z' ? c | 0x20 : c)) {
                return false;
            }
        }
        return true;
    }

    /** What many phrases share, such as "failed to", is common in logs too. */
    private static int rarestOffsets(byte[] phrase, int[] uses) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int first = 0; first + STRIDE - 1 + gramLengthOf(phrase) <= phrase.length; first++) {
            int sum = 0;
            for (int offset = first; offset < first + STRIDE; offset++) {
                sum += uses[hashAt(phrase, offset)];
            }
            if (sum < fewest) {
                fewest = sum;
                best = first;
            }
        }
        return best;
    }

    private static int gramLengthOf(byte[] phrase) {
        return phrase.length >= Long.BYTES + STRIDE - 1 ? Long.BYTES : Integer.BYTES;
    }

    private static int hashAt(byte[] phrase, int offset) {
        long mixed = mix(Utf8.of(phrase).longAt(offset));
        return gramLengthOf(phrase) == Long.BYTES ? longHash(mixed) : shortHash(mixed);
    }

    /** A product's low half depends only on the first four bytes, so one multiplication serves both lengths. */
    private static long mix(long eight) {
        return (eight | LOWER_CASE) * 0x9E3779B97F4A7C15L;
    }

    private static int longHash(long mixed) {
        return (int) (mixed >>> (Long.SIZE - HASH_BITS));
    }

    private static int shortHash(long mixed) {
        return (int) mixed >>> (Integer.SIZE - HASH_BITS);
    }
}
