package cowbell.ingest.mask;

import cowbell.ingest.text.Utf8;
import java.util.regex.Pattern;

/** Makes log text fit to be stored and shown: no secrets, no control characters, a bounded length. */
public final class SafeText {
    private static final int MAX_NAME_LENGTH = 253;
    private static final char ESCAPE = 0x1b;
    private static final Pattern COLOUR_CODE = Pattern.compile("\\x1b\\[[0-9;:?]{0,32}[A-Za-z]");

    private SafeText() {}

    /** Masks what a reader would see, and before it cuts, since half a secret no longer looks like one. */
    public static String of(String text, int maxLength) {
        return cut(Secrets.mask(printable(withoutColours(text))), maxLength);
    }

    /** One short line, for a label or a name. */
    public static String name(String text) {
        return isPlainName(text) ? text : oneLine(of(text, MAX_NAME_LENGTH));
    }

    public static String oneLine(String text) {
        return text.replace('\n', ' ').replace('\t', ' ').strip();
    }

    public static String cut(String text, int maxLength) {
        if (text.length() <= maxLength) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(maxLength - 2)) ? maxLength - 2 : maxLength - 1;
        return text.substring(0, end) + "…";
    }

    public static Utf8 cut(Utf8 text, int maxLength) {
        return text.length() <= maxLength ? text : Utf8.of(cut(text.toString(), maxLength));
    }

    public static Utf8 withoutColours(Utf8 text) {
        return text.contains(ESCAPE) ? Utf8.of(withoutColours(text.toString())) : text;
    }

    public static String withoutColours(String text) {
        return text.indexOf(ESCAPE) < 0 ? text : COLOUR_CODE.matcher(text).replaceAll("");
    }

    /** Replaces all that could steer a terminal or reorder its text, but for tabs and line feeds. */
    public static String printable(String text) {
        char[] mended = null;
        for (int i = 0; i < text.length(); i++) {
            if (steers(text.charAt(i))) {
                mended = mended == null ? text.toCharArray() : mended;
                mended[i] = text.charAt(i) == '\r' ? ' ' : '\uFFFD';
            }
        }
        return mended == null ? text : new String(mended);
    }

    /** Most names are like those of Kubernetes, and hold none of the punctuation that sets a secret apart. */
    private static boolean isPlainName(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '.')) {
                return false;
            }
        }
        return text.length() <= MAX_NAME_LENGTH;
    }

    private static boolean steers(char c) {
        if (c < 0x7f) {
            return c < ' ' && c != '\n' && c != '\t';
        }
        return c < 0xa0 || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
