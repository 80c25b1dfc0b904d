package cowbell.ingest.line;

import static org.assertj.core.api.Assertions.assertThat;

import cowbell.ingest.text.Utf8;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineParserTest {
    private static final List<String> PREFIXES = List.of(
            "",
            "Mar 10 09:30:35 ",
            "Mar 10 09:30:35 kernel: ",
            "Mar 10 09:30:35 a k3s[1]: ",
            "Mar 10 09:30:35 a k3s[1]:",
            "2026-03-10T09:30:35Z ",
            "2026-03-10T09:30:35Z\t",
            "2026-03-10T09:30:35Z stderr F ",
            "2026-03-10T09:30:35Z a k3s[1]: ",
            "[   12.345678] ");
    private static final List<String> TEXTS = List.of(
            "",
            "b k3s[2]: up",
            "  indented",
            "stdout P up",
            "E0310 09:30:36.000000 1 a.go:1] down",
            "level=info msg=up");

    @Test
    void noLineDependsOnTheOneBeforeIt() {
        List<String> lines = PREFIXES.stream()
                .flatMap(prefix -> TEXTS.stream().map(text -> prefix + text))
                .toList();
        for (String before : lines) {
            for (String line : lines) {
                var parser = new LineParser();
                parser.parse(Utf8.of(before));

                assertThat(parser.parse(Utf8.of(line)))
                        .as(before + " / " + line)
                        .isEqualTo(Line.parse(line));
            }
        }
    }
}
