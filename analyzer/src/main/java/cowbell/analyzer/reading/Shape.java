package cowbell.analyzer.reading;

import cowbell.ingest.mask.SafeText;
import cowbell.ingest.text.Escapes;
import cowbell.ingest.text.Fields;
import cowbell.ingest.text.Utf8;
import java.util.BitSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line without the parts that vary from one occurrence to the next. Both forms depend on nothing but the line. */
public final class Shape {
    private static final int LENGTH = 300;
    private static final String ANY = "<*>";
    private static final Pattern VARYING =
            Pattern.compile("(?<![\\w.-])(?=[\\w.-]*\\d)[\\w.-]++(?:[:/+](?=[\\w.-]*\\d)[\\w.-]++){0,20}+");
    /** Such as x509, k3s, rke2-server, ip6tables or v1beta1.metrics.k8s.io, but no generated suffix or numbered host. */
    private static final Pattern NAME = Pattern.compile(
            "(?:(?:[a-z]++|x509|k[38]s|rke2|s3|ext[34]|ip(?:v[46]|6tables)|sha\\d++|http2|v\\d(?:(?:alpha|beta)\\d)?)[._/:-]*+)++",
            Pattern.CASE_INSENSITIVE);
    /** Higher ports are picked anew for each connection. */
    private static final Pattern SERVICE_PORT = Pattern.compile(".*\\.[\\w-]++(:(?:[12]?\\d{2,4}))(?:/.*)?");

    private static final Pattern BEFORE_CODE = Pattern.compile("(?i)(?:status|code|errno|signal)[ =:]{1,2}$");
    private static final Pattern HEADER =
            Pattern.compile("^(?:<\\*>[\\s:]*+){1,5}+(?:\\S+\\.go:<\\*>] |\\[\\w+] |[A-Z] \\| )?");

    private static final Pattern LOGGER = Pattern.compile(
            "^(?:[IWEF]\\d{4} [\\d:.]++ ++\\d++ \\S+?] |[A-Z]{4}\\[[^]]{1,30}] |(?:[\\d/-]{10}[ T][\\d:.]++Z? )?\\[[A-Z]++] )");

    private static final int LETTER = 1;
    private static final int DIGIT = 2;
    private static final int[] KIND_OF = IntStream.range(0, 256)
            .map(c -> Character.isDigit(c) ? DIGIT : Character.isLetter(c) || "-._".indexOf(c) >= 0 ? LETTER : 0)
            .toArray();

    private Shape() {}

    /**
     * Quick enough for every line: a hash of the words without a digit, of services' ports, and of exit codes.
     *
     * @param numbers is given the offsets of the digits that count
     */
    public static long hashOf(Utf8 text, @Nullable BitSet numbers) {
        byte[] bytes = text.bytes();
        int end = Math.min(text.to(), text.from() + 4 * LENGTH);
        long shape = 0;
        int previous = 0;
        for (int at = text.from(); at < end; at++) {
            int start = at;
            int kinds = 0;
            for (int kind; at < end && (kind = KIND_OF[bytes[at] & 0xff]) != 0; at++) {
                kinds |= kind;
            }
            boolean mayCount = kinds == DIGIT && isPortOrCode(text, start, at, previous);
            // Higher ports are picked anew for each connection.
            boolean counts = mayCount && (at - start < 5 || text.charAt(start) < '3');
            if (mayCount && numbers != null) {
                numbers.set(start - text.from(), (counts ? at : start + 1) - text.from());
            }
            if (kinds == LETTER || counts) {
                shape = (shape ^ text.between(start, at).quickHash()) * Utf8.MIXER + 1;
            }
            previous = kinds == 0 ? 0 : at - start;
        }
        return shape;
    }

    /** The message, with {@code <*>} for what varies. */
    public static String templateOf(String line) {
        String text = SafeText.cut(messageOf(line), 2 * LENGTH);
        String template = VARYING.matcher(text).replaceAll(word -> Matcher.quoteReplacement(lasting(word, text)));
        return SafeText.oneLine(SafeText.of(HEADER.matcher(template).replaceFirst(""), LENGTH));
    }

    /** The line without its logger's header and fields, where those can be told apart. */
    static String messageOf(String line) {
        String message = Fields.find(line, "msg");
        String error = message == null ? null : Fields.find(line, "error");
        return LOGGER.matcher(Escapes.undo(message == null ? line : error == null ? message : message + ": " + error))
                .replaceFirst("");
    }

    private static String lasting(MatchResult word, String text) {
        String before = text.substring(Math.max(0, word.start() - 8), word.start());
        if (NAME.matcher(word.group()).matches()
                || (word.group().length() <= 3 && BEFORE_CODE.matcher(before).find())) {
            return word.group();
        }
        Matcher address = SERVICE_PORT.matcher(word.group());
        return address.matches() ? ANY + address.group(1) : ANY;
    }

    /** @param previous the length of the word before, which for an address is more than six */
    private static boolean isPortOrCode(Utf8 text, int start, int end, int previous) {
        if (start - text.from() < "status ".length()) {
            return false;
        }
        if (text.charAt(start - 1) == ':') {
            int digits = end - start;
            return previous > 6 && digits >= 3 && digits <= 5;
        }
        return end - start <= 3 && (text.hasAt(start - 7, "status") || text.hasAt(start - 5, "code"));
    }
}
