package cowbell.analyzer.reading;

import static java.lang.Math.max;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import cowbell.analyzer.incident.Incident;
import cowbell.analyzer.knowledge.Actor;
import cowbell.analyzer.knowledge.Glossary;
import cowbell.analyzer.knowledge.Knowledge;
import cowbell.analyzer.knowledge.KnownMessage;
import cowbell.analyzer.knowledge.KnownMessage.Kind;
import cowbell.analyzer.knowledge.Reason;
import cowbell.analyzer.knowledge.Topic;
import cowbell.analyzer.match.Sieve;
import cowbell.analyzer.pattern.Distros;
import cowbell.analyzer.pattern.LinePattern;
import cowbell.analyzer.pattern.Quoting;
import cowbell.analyzer.pattern.Subject;
import cowbell.analyzer.reading.Reading.Weight;
import cowbell.analyzer.regex.Haystack;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.Level;
import cowbell.ingest.mask.SafeText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a line by the known messages and the glossary. Thread-safe. */
public final class LineReader {
    /**
     * @param phrase the length of the phrase that the line holds
     * @param rest what follows that phrase
     */
    record Recognised(
            KnownMessage message, KnownMessage.Entry entry, int phrase, String rest, Map<String, String> values) {}

    /** Each program wraps the error that it got, so of symptoms and waits the last in the line is the innermost. */
    private static final Comparator<Recognised> MOST_TELLING_FIRST = comparing(
                    (Recognised known) -> known.entry.generic())
            .thenComparing(known -> known.entry.kind() == Kind.WAIT ? Kind.SYMPTOM : known.entry.kind())
            .thenComparingInt(known -> known.entry.kind() == Kind.FAULT ? 0 : known.rest.length())
            .thenComparingInt(known -> -known.phrase);

    private static final int LONGEST_TOPIC = 600;

    /** Routine lines name many things in passing, so a topic must be that of this share of them. */
    private static final double TOPICS_SHARE = 0.25;

    /** Phrases are numbered as the messages and reasons are, and the glossary's alarming words come last. */
    private final List<KnownMessage> messageByPhrase = new ArrayList<>();

    private final List<Reason> reasonByPhrase = new ArrayList<>();
    private final List<String> phrases = new ArrayList<>();
    private final Sieve sieve;
    private final int firstPhraseOfDeath;
    private final Glossary glossary;
    private final Quoting quoting;

    public LineReader(Knowledge knowledge, Quoting quoting) {
        this.glossary = knowledge.glossary();
        this.quoting = quoting;
        for (KnownMessage message : knowledge.messages()) {
            phrases.addAll(message.phrases());
            messageByPhrase.addAll(Collections.nCopies(message.phrases().size(), message));
        }
        for (Reason reason : glossary.reasons()) {
            phrases.addAll(reason.pattern().phrases());
            reasonByPhrase.addAll(Collections.nCopies(reason.pattern().phrases().size(), reason));
        }
        phrases.addAll(glossary.alarming().phrases());
        this.firstPhraseOfDeath = phrases.size();
        phrases.addAll(glossary.deaths().phrases());
        this.sieve = new Sieve(phrases);
    }

    /** Below a warning, {@link #read} makes nothing of a line in which this finds nothing. */
    public Sieve sieve() {
        return sieve;
    }

    /** Null for a line that is no error and no known message. */
    public @Nullable Reading read(Event line, Surroundings around) {
        var subject = new Subject(line, quoting);
        BitSet found = sieve.findAll(line.text());
        Recognised message = messageIn(subject, found, line.level());
        List<Reason> reasons =
                found.get(messageByPhrase.size(), messageByPhrase.size() + reasonByPhrase.size()).stream()
                        .mapToObj(reasonByPhrase::get)
                        .distinct()
                        .toList();
        boolean alarming =
                found.length() > messageByPhrase.size() + reasonByPhrase.size() && holds(glossary.alarming(), subject);
        if (message == null && reasons.isEmpty() && !alarming && !isAtLeast(Level.WARNING, line.level())) {
            return null;
        }
        Parts parts = Parts.of(subject, reasons, glossary, around);
        Reading reading =
                message != null ? Composer.ofMessage(message, parts, around) : readUnlisted(subject, parts, alarming);
        Topic topic = reading == null || reading.isPointed() ? null : topicOf(subject);
        return reading == null || topic == null ? reading : Composer.withTopic(reading, topic, parts.values());
    }

    private @Nullable Reading readUnlisted(Subject subject, Parts parts, boolean alarming) {
        Event line = subject.safeEvent();
        // At the levels that a program keeps for routine, alarming words or a reason alone are worth no more than a
        // warning.
        boolean routine = line.level() != null && !isAtLeast(Level.WARNING, line.level());
        if (parts.reason() != null) {
            Reading reading = Composer.ofReason(parts.reason(), parts);
            if (routine && !alarming) {
                return reading.weighing(Weight.WARNING);
            }
            // A program that only warns has gone on, so it takes more than a common reason.
            return line.level() != Level.WARNING || reading.isPointed() ? reading : reading.weighing(Weight.WARNING);
        }
        boolean isError = line.level() == null ? alarming : isAtLeast(Level.ERROR, line.level());
        return isError || alarming || line.level() == Level.WARNING
                ? Composer.ofUnknown(
                        isError ? Weight.ERROR : Weight.WARNING,
                        subject.safeEvent().text(),
                        parts,
                        glossary)
                : null;
    }

    /** The id of the program that printed the line, if the glossary knows it. */
    public @Nullable String actorOf(Event line) {
        Actor actor = Parts.actorOf(line.source(), new Subject(line, quoting).statement(), glossary);
        return actor == null ? null : actor.id();
    }

    /** Whether the line says that a program has ended. */
    public boolean isDeath(Event line) {
        return line.level() == Level.FATAL
                || (sieve.findAll(line.text()).length() > firstPhraseOfDeath
                        && holds(glossary.deaths(), new Subject(line, quoting)));
    }

    /** What to fetch when none of these lines tells anything. */
    public List<Incident.Step> whatToCollect(List<Event> lines, Surroundings around) {
        Map<String, String> values = new HashMap<>();
        Distros.fill(values, around.distro());
        List<Topic> topics = lines.stream()
                .map(line -> topicOf(new Subject(line, quoting)))
                .filter(Objects::nonNull)
                .toList();
        Topic topic = glossary.topics().stream()
                .filter(candidate -> Collections.frequency(topics, candidate) >= max(1, lines.size() * TOPICS_SHARE))
                .findFirst()
                .orElse(null);
        if (topic == null) {
            return glossary.collect().fill(values);
        }
        var why = new Incident.Step(
                "Cowbell knows no error in these lines. They may be routine, and the trouble elsewhere. They are about "
                        + topic.about() + ". " + topic.hint(),
                null,
                null);
        return Stream.concat(Stream.of(why), topic.steps().fill(values).stream())
                .toList();
    }

    private @Nullable Topic topicOf(Subject subject) {
        Haystack text = Haystack.of(requireNonNullElse(
                        subject.safeEvent().source().name(), "") + " "
                + SafeText.cut(subject.statementWith(Glossary.PART_OF_ERROR).text(), LONGEST_TOPIC));
        return glossary.topics().stream()
                .filter(topic -> topic.marks().isFoundIn(text))
                .findFirst()
                .orElse(null);
    }

    /** Nothing that a program dies of is harmless. */
    private @Nullable Recognised messageIn(Subject subject, BitSet found, @Nullable Level level) {
        return found.get(0, messageByPhrase.size()).stream()
                .mapToObj(phrase -> recognise(phrase, subject))
                .filter(Objects::nonNull)
                .filter(known -> level != Level.FATAL || known.entry.kind() != Kind.HARMLESS)
                .min(MOST_TELLING_FIRST)
                .orElse(null);
    }

    private @Nullable Recognised recognise(int phrase, Subject subject) {
        KnownMessage message = messageByPhrase.get(phrase);
        KnownMessage.Entry entry = message.entry().get();
        String words = phrases.get(phrase).toLowerCase(Locale.ROOT);
        if (!(entry.pattern().match(subject) instanceof LinePattern.Hit hit)) {
            return null;
        }
        Haystack line = subject.statementWith(Glossary.PART_OF_ERROR);
        int end = Math.min(line.text().length(), line.inLowerCase().indexOf(words) + words.length());
        return new Recognised(message, entry, words.length(), line.text().substring(end), hit.values());
    }

    private static boolean holds(LinePattern pattern, Subject subject) {
        String line = subject.statement().inLowerCase();
        return pattern.phrases().stream().anyMatch(phrase -> line.contains(phrase.toLowerCase(Locale.ROOT)))
                && pattern.match(subject) instanceof LinePattern.Hit;
    }

    private static boolean isAtLeast(Level least, @Nullable Level level) {
        return level != null && level.compareTo(least) >= 0;
    }
}
