package cowbell.ingest.record;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cowbell.ingest.Utf8;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class SkimmerTest {
    private static final List<String> KEYS = List.of(
            "log",
            "MESSAGE",
            "msg",
            "error",
            "level",
            "@timestamp",
            "ts",
            "node",
            "host",
            "cluster",
            "kubernetes",
            "kubernetes",
            "pod_name",
            "container_name",
            "_SYSTEMD_UNIT",
            "other",
            "",
            "l\\u006fg",
            "lo\\/g");
    private static final List<String> VALUES = List.of(
            "\"\"",
            "\"a\"",
            "\"error\"",
            "\"é 😀\"",
            "\"a \\\"b\\\" \\\\ \\/ \\b\\f\\n\\r\\t z\"",
            "\"\\\\\"",
            "\"\\u0041\"",
            "\"\t\"",
            "\"2026-03-10T09:00:00Z\"",
            "1773133200",
            "1773133200.25",
            "0",
            "-1",
            "1e3",
            "true",
            "false",
            "null",
            "[\"a\"]");
    private static final String SLIPS = "{}[]\":,\\ \n0.ex";

    @Property(seed = "8", tries = 5000, shrinking = ShrinkingMode.OFF)
    void readsWhatJacksonReadsOrGivesUp(@ForAll long seed) throws BadRecordException {
        var random = new Random(seed);
        var json = new StringBuilder(object(random));
        if (random.nextBoolean()) {
            int at = random.nextInt(json.length());
            String slip = random.nextBoolean() ? "" : String.valueOf(SLIPS.charAt(random.nextInt(SLIPS.length())));
            json.replace(at, at + random.nextInt(2), slip);
        }
        Utf8 record = Utf8.of(json.toString());

        Envelope skimmed = Skimmer.read(record);

        Statistics.collect(skimmed != null);
        Statistics.coverage(skims -> skims.check(true).percentage(share -> share > 25));
        if (skimmed != null) {
            assertThat(EnvelopeParser.read(record))
                    .as("%s", record)
                    .singleElement()
                    .usingRecursiveComparison()
                    .withEqualsForType(Utf8::equals, Utf8.class)
                    .isEqualTo(skimmed);
        }
    }

    private static String object(Random random) {
        String gap = random.nextInt(4) == 0 ? " " : "";
        return Stream.generate(() -> "\"" + pick(KEYS, random) + "\"" + gap + ":" + gap
                        + (random.nextInt(6) == 0 ? object(random) : pick(VALUES, random)))
                .limit(random.nextInt(5))
                .collect(joining(gap + "," + gap, "{" + gap, gap + "}"));
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
