package cowbell.analyzer.learn;

import cowbell.ingest.text.Utf8;

/**
 * What two lines have in common if they are the same error: their first plain words. Unlike a learned tree, it is the same
 * in any order and after any restart. It is coarse, since a name that is taken for a word would make an old error look
 * new. Ids are part of the stored state.
 */
public final class ErrorTemplate {
    private static final int MAX_WORDS = 32;
    private static final int MAX_BYTES = 1000;

    /** Shorter ones include the names of days, months and zones. */
    private static final int SHORTEST_WORD = 4;

    private static final long FNV_BASIS = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private ErrorTemplate() {}

    /** A word counts once, so that a list of like errors is the same however long it is. */
    public static long idOf(Utf8 line) {
        Utf8 text = line.between(line.from(), Math.min(line.to(), line.from() + MAX_BYTES));
        long[] words = new long[MAX_WORDS];
        int count = 0;
        long id = FNV_BASIS;
        for (int at = text.from(); at < text.to() && count < MAX_WORDS; at++) {
            int start = at;
            long word = FNV_BASIS;
            for (; isLetter(text.charAt(at)); at++) {
                word = (word ^ text.charAt(at)) * FNV_PRIME;
            }
            if (isWord(text, start, at) && !holds(words, count, word)) {
                words[count++] = word;
                id = (id ^ word) * FNV_PRIME;
            }
            while (!isGap(text.charAt(at))) {
                at++;
            }
        }
        return id;
    }

    /** Not if it is only the start of a name, or stands alone in quotation marks or brackets, as names do. */
    private static boolean isWord(Utf8 text, int start, int end) {
        char next = text.charAt(end);
        boolean ends = isGap(next) || ((next == ':' || next == '.') && isGap(text.charAt(end + 1)));
        return end - start >= SHORTEST_WORD && ends && !(isFence(text.charAt(start - 1)) && isFence(next));
    }

    private static boolean holds(long[] words, int count, long word) {
        for (int i = 0; i < count; i++) {
            if (words[i] == word) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLetter(char c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }

    private static boolean isGap(char c) {
        return c <= ' ' || c == ',' || c == ';' || isFence(c);
    }

    private static boolean isFence(char c) {
        return switch (c) {
            case '"', '\'', '\\', '[', ']', '(', ')', '{', '}' -> true;
            default -> false;
        };
    }
}
