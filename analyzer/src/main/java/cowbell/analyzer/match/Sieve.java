package cowbell.analyzer.match;

import cowbell.analyzer.regex.Lazy;
import cowbell.ingest.text.Escapes;
import cowbell.ingest.text.Utf8;
import java.util.BitSet;
import java.util.List;

/** Looks for phrases in lines as they were printed, with their escapes. Thread-safe. */
public final class Sieve {
    /** The phrases that have a digit, with a zero for each. */
    private record Numbered(List<String> phrases, PhraseFinder finder) {}

    private final PhraseFinder finder;
    private final Lazy<Numbered> numbered;

    public Sieve(List<String> phrases) {
        finder = new PhraseFinder(phrases);
        numbered = new Lazy<>(() -> {
            List<String> zeroed = phrases.stream()
                    .map(Sieve::zeroed)
                    .filter(phrase -> phrase.contains("0"))
                    .toList();
            return new Numbered(zeroed, new PhraseFinder(zeroed));
        });
    }

    /** The indexes of the phrases that the line holds. */
    public BitSet findAll(String line) {
        return finder.findAll(Utf8.of(Escapes.undo(line)));
    }

    public boolean findsAny(Utf8 line) {
        return finder.findsAny(Escapes.undo(line));
    }

    /** In so many of its first bytes, or more, the line could have other digits and still hold the same phrases. */
    public int bytesBlindToDigits(Utf8 line) {
        // Other digits in the escape of a code point could give any character.
        if (line.find("\\u", line.from()) < line.to()) {
            return 0;
        }
        String text = zeroed(Escapes.undo(line.toString()));
        return numbered.get().finder.findAll(Utf8.of(text)).stream()
                .map(phrase -> text.indexOf(numbered.get().phrases.get(phrase)))
                .min()
                .orElse(line.length());
    }

    /** Also in lower case, and never longer. */
    private static String zeroed(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = characters[i] >= '0' && characters[i] <= '9' ? '0' : Character.toLowerCase(characters[i]);
        }
        return new String(characters);
    }
}
