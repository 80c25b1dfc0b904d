package cowbell.analyzer.scan;

import cowbell.analyzer.book.RuleBook;
import cowbell.analyzer.learn.ErrorTemplate;
import cowbell.analyzer.reading.Shape;
import cowbell.ingest.text.Utf8;

/** What a line's text tells before it is decoded. */
public interface Glance {
    boolean holdsPhraseOfRule();

    /** Of a known message or the glossary. */
    boolean holdsKnownPhrase();

    /** See {@link Shape#hashOf}. */
    long shape();

    /** See {@link ErrorTemplate}. */
    long template();

    /** Works out each answer when it is asked for, since most lines are asked only for their phrases. */
    record Fresh(RuleBook book, Utf8 text) implements Glance {
        @Override
        public boolean holdsPhraseOfRule() {
            return book.matcher().sieve().findsAny(text);
        }

        @Override
        public boolean holdsKnownPhrase() {
            return book.reader().sieve().findsAny(text);
        }

        @Override
        public long shape() {
            return Shape.hashOf(text, null);
        }

        @Override
        public long template() {
            return ErrorTemplate.idOf(text);
        }
    }
}
