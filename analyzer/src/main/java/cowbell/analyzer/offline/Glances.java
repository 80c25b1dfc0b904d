package cowbell.analyzer.offline;

import cowbell.analyzer.book.RuleBook;
import cowbell.analyzer.reading.Shape;
import cowbell.analyzer.scan.Glance;
import cowbell.ingest.text.Lookalikes;
import cowbell.ingest.text.Utf8;
import java.util.BitSet;

/** Spares a line the searches and hashes if one that differs only in its digits has had them. Thread-safe. */
final class Glances {
    private record Kept(boolean holdsPhraseOfRule, boolean holdsKnownPhrase, long shape, long template)
            implements Glance {}

    private final RuleBook book;
    private final Lookalikes<Kept> kept = new Lookalikes<>();

    Glances(RuleBook book) {
        this.book = book;
    }

    Glance at(Utf8 text) {
        Glance known = kept.find(text);
        return known != null ? known : kept.isWorthKeeping(text) ? keep(text) : new Glance.Fresh(book, text);
    }

    /** No digit is part of a template, so only the phrases and the shape have a say in which ones may differ. */
    private Glance keep(Utf8 text) {
        var fresh = new Glance.Fresh(book, text);
        var inShape = new BitSet();
        var glance = new Kept(
                fresh.holdsPhraseOfRule(), fresh.holdsKnownPhrase(), Shape.hashOf(text, inShape), fresh.template());
        int blind = Math.min(
                book.matcher().sieve().bytesBlindToDigits(text),
                book.reader().sieve().bytesBlindToDigits(text));
        kept.keep(text, offset -> offset >= blind || inShape.get(offset), glance);
        return glance;
    }
}
