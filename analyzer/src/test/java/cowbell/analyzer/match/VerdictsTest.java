package cowbell.analyzer.match;

import static org.assertj.core.api.Assertions.assertThat;

import cowbell.analyzer.Lines;
import cowbell.analyzer.load.RuleLoader;
import cowbell.analyzer.signal.Signal;
import cowbell.ingest.event.RawEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictsTest {
    private final RuleMatcher matcher = new RuleMatcher(Lines.RULES);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            E0310 09:00:%s 1 a.go:1] test fuse blew fuse=f1 token=hunter2hunter2 | 01.000001 | 59.999999
            time="2026-03-10T09:00:%sZ" level=error msg="test fuse blew" fuse=f1 | 01.5      | 02.123456
            {"ts":"2026-03-10T09:00:%sZ","msg":"test fuse blew","fuse":"f1"}     | 01.1      | 02
            """)
    void aLineThatRepeatsSecondsLaterIsNotMatchedAgainAndIsItsOwnEvidence(String line, String first, String later) {
        matcher.judge(raw(line.formatted(first)));
        RawEvent repeat = raw(line.formatted(later));

        assertThat(signals(matcher.recall(repeat))).isNotEmpty().isEqualTo(signals(matcher.match(repeat.decode())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test fuse blew fuse=09:00:%s
            E0310 09:00:01.000000 1 a.go:1] test fuse blew fuse=09:00:%s
            {"fuse":"09:00:%s","ts":"2026-03-10T09:00:01Z","msg":"test fuse blew"}
            {"password":"hunter2","ts":"2026-03-10T09:00:%sZ","msg":"test fuse blew"}
            {"msg":"test fuse blew ü","ts":"2026-03-10T09:00:%sZ"}
            E0310 09:%s:01.000000 1 a.go:1] test fuse blew fuse=f1
            """)
    void anyOtherDifferenceGivesWhatMatchingGives(String line) {
        matcher.judge(raw(line.formatted("01")));
        RawEvent other = raw(line.formatted("02"));

        assertThat(signals(matcher.judge(other))).isNotEmpty().isEqualTo(signals(matcher.match(other.decode())));
    }

    @Test
    void aStampThatAPatternCapturesIsCapturedEachTime(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("fuse-blew.yaml"),
                Files.readString(Lines.FOLDER.resolve("fuse-blew.yaml"))
                        .replace("{fuse: fuse,", "{fuse: time,")
                        .replace("explains: {rule: disk-flaps}", ""));
        var capturing = new RuleMatcher(RuleLoader.read(folder));

        assertThat(List.of("2026-03-10T09:00:01Z", "2026-03-10T09:00:02Z"))
                .allSatisfy(time -> assertThat(
                                signals(capturing.judge(raw("time=" + time + " level=error test fuse blew"))))
                        .singleElement()
                        .returns(time, signal -> signal.values().get("fuse")));
    }

    private static RawEvent raw(String text) {
        return RawEvent.of(Lines.line("0s", "a", text));
    }

    private static List<Signal> signals(Verdict verdict) {
        return verdict.signalsAt(Lines.START, null, raw("").origin());
    }
}
