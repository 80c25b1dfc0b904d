package cowbell.analyzer.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cowbell.analyzer.Lines;
import cowbell.analyzer.Schemas;
import cowbell.analyzer.authoring.RuleTest;
import cowbell.analyzer.json.Json;
import cowbell.analyzer.load.RuleLoader;
import cowbell.analyzer.pattern.LinePattern;
import cowbell.analyzer.pattern.Subject;
import cowbell.analyzer.rule.Rule;
import cowbell.analyzer.rule.RuleSet;
import cowbell.analyzer.yaml.Problems;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.Origin;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.panic.GoPanics;
import cowbell.ingest.record.BadRecordException;
import cowbell.ingest.record.Records;
import cowbell.ingest.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** The fast path, from a record's bytes to the patterns that hit, beside trying every pattern on the decoded line. */
class RuleMatcherTest {
    private static final RuleSet RULES = RuleLoader.read(Schemas.ROOT.resolve("rules"));
    private static final RuleMatcher MATCHER = new RuleMatcher(RULES);
    private static final List<String> LINES = RULES.all().stream()
            .flatMap(rule -> RuleTest.read(rule, new Problems()).stream())
            .flatMap(test -> test.log().events().stream())
            .map(Event::text)
            .distinct()
            .toList();

    @Property(tries = 3000, seed = "5", shrinking = ShrinkingMode.OFF)
    void findsExactlyWhatThePlainPatternsFind(@ForAll long seed) throws BadRecordException {
        var random = new Random(seed);
        String line = disguised(LINES.get(random.nextInt(LINES.size())), random);
        RawEvent event = read(random.nextBoolean() ? new String(Json.write(line), UTF_8) : withUnicodeEscapes(line));
        assertThat(event.decode().text()).isEqualTo(line);

        List<LinePattern> hit = MATCHER.sieve().findsAny(event.text())
                ? MATCHER.match(event.decode()).attempts().stream()
                        .filter(attempt -> attempt.rule() != null && attempt.outcome() instanceof LinePattern.Hit)
                        .map(RuleMatcher.Attempt::pattern)
                        .toList()
                : List.of();

        assertThat(hit).as(line).isEqualTo(plainlyHit(event.decode()));
        Statistics.collect(hit.isEmpty());
        Statistics.coverage(misses -> misses.check(false).percentage(share -> share > 40));
    }

    @Test
    void noPartOfAPanicIsTurnedAway() throws BadRecordException {
        List<RawEvent> parts = new ArrayList<>();
        for (String line : LINES) {
            parts.add(read(new String(Json.write(line), UTF_8)));
        }
        parts.removeIf(event -> !GoPanics.isPart(event.decode()));

        assertThat(parts)
                .hasSizeGreaterThan(10)
                .allMatch(part -> MATCHER.sieve().findsAny(part.text()) || GoPanics.mayBePart(part));
    }

    private static List<LinePattern> plainlyHit(Event event) {
        String text = Escapes.undo(event.text()).toLowerCase(Locale.ROOT);
        var subject = new Subject(event, RULES.quoting());
        List<LinePattern> hit = new ArrayList<>();
        for (Rule rule : RULES.all()) {
            rule.patterns().stream()
                    .filter(pattern -> pattern.phrases().stream()
                            .anyMatch(phrase -> text.contains(phrase.toLowerCase(Locale.ROOT))))
                    .filter(pattern -> pattern.match(subject) instanceof LinePattern.Hit)
                    .findFirst()
                    .ifPresent(hit::add);
        }
        return hit;
    }

    private static RawEvent read(String quoted) throws BadRecordException {
        return Records.events(("{\"log\":" + quoted + "}").getBytes(UTF_8), new Origin.InFile("test", 1), Lines.START)
                .get(0);
    }

    /** Some letters in upper case, and some escaped as a program that logs JSON might. */
    private static String disguised(String line, Random random) {
        int odds = 2 + random.nextInt(60);
        return line.chars()
                .mapToObj(c -> !Character.isLetter(c) || random.nextInt(odds) > 0
                        ? Character.toString(c)
                        : random.nextBoolean() ? Character.toString(Character.toUpperCase(c)) : escape(c))
                .collect(joining());
    }

    private static String withUnicodeEscapes(String line) {
        return line.chars().mapToObj(RuleMatcherTest::escape).collect(joining("", "\"", "\""));
    }

    private static String escape(int c) {
        return String.format("\\u%04x", c);
    }
}
