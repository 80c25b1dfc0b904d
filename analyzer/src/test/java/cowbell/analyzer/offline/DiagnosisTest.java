package cowbell.analyzer.offline;

import static cowbell.analyzer.Lines.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import cowbell.analyzer.Lines;
import cowbell.analyzer.incident.Incident;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.Origin;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.file.Intake;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    @Test
    void signalsThatSpillToDiskGiveTheSameReport() {
        List<Event> lines = new ArrayList<>(IntStream.range(0, 6000)
                .mapToObj(n -> line(3 * n + "s", "node-" + n % 3, Lines.FLAP))
                .toList());
        Collections.shuffle(lines, new Random(1));

        Report spilled = report(lines, 300_000);

        assertThat(spilled.incidents()).extracting(Incident::count).containsExactly(2000L, 2000L, 2000L);
        assertThat(spilled).isEqualTo(report(lines, Long.MAX_VALUE));
    }

    @Test
    void errorsThatNoRuleExplainsAreGroupedByTemplate() {
        Report report = report(
                List.of(
                        line("0s", "a", "level=error msg=\"cart 17 is lost\" error=\"dial 192.0.2.1:80: refused\""),
                        line("1s", "a", "level=error msg=\"cart 4 is lost\" error=\"dial 192.0.2.99:80: refused\""),
                        line("2s", "a", "E0310 09:00:02.000000       1 till.go:12] till is stuck"),
                        line("3s", "a", "level=info msg=\"cart 5 is found\""),
                        line("4s", "a", "level=error msg=\"" + Lines.FUSE + "\"")),
                Long.MAX_VALUE);

        assertThat(report.unexplained())
                .extracting(Report.Unexplained::template, Report.Unexplained::count)
                .containsExactlyInAnyOrder(
                        tuple("cart <*> is lost: dial <*>:80: refused", 2L), tuple("till is stuck", 1L));
    }

    @Test
    void anErrorOfARotatedLogIsOneEntryWithItsLatestFilesLine() {
        Report report = report(
                List.of(
                        inFile("app.log.1", line("0s", "a", "level=error msg=\"cart 17 is lost\"")),
                        inFile("app.log.1", line("1s", "a", "level=error msg=\"cart 18 is lost\"")),
                        inFile("app.log", line("9s", "a", "level=error msg=\"cart 19 is lost\""))),
                Long.MAX_VALUE);

        assertThat(report.unexplained())
                .singleElement()
                .returns(3L, Report.Unexplained::count)
                .returns(Lines.START, Report.Unexplained::firstSeen)
                .returns("app.log", error -> error.example().origin().log());
    }

    @Test
    void reportTellsNodesSpanAndVersions() {
        Report.Read read = report(
                        List.of(
                                line("1m", "b", "k3s", "Starting k3s v1.33.1+k3s1 (0a1b2c3d)"),
                                line("0s", "a", Lines.NOISE)),
                        Long.MAX_VALUE)
                .read();

        assertThat(read.nodes()).extracting(Report.Node::node).containsExactly("a", "b");
        assertThat(read)
                .returns(Lines.START, Report.Read::from)
                .returns(Lines.at("1m"), Report.Read::to)
                .returns(Map.of("K3s", List.of("v1.33.1+k3s1")), Report.Read::versions)
                .returns(Map.of("app", 1L, "k3s", 1L), Report.Read::linesBySource);
    }

    @Test
    void episodesThatNoLongerFitAreOwnedUpTo() {
        Report report = report(
                IntStream.range(0, 40)
                        .mapToObj(hour -> line(hour + "h", "a", Lines.FUSE))
                        .toList(),
                Long.MAX_VALUE);

        assertThat(report.incidents()).hasSize(31);
        assertThat(report.read().warnings()).singleElement().asString().contains("fuse-blew", "--until");
    }

    private static Event inFile(String file, Event line) {
        return new Event(line.time(), line.source(), line.level(), line.text(), new Origin.InFile(file, 1));
    }

    private static Report report(List<Event> events, long memory) {
        try (var diagnosis = new Diagnosis(Lines.BOOK, Lines.START, memory)) {
            diagnosis.add(diagnosis.scan(events.stream().map(RawEvent::of).toList()));
            return diagnosis.report(new Intake(1, events.size(), List.of(), List.of(), true));
        }
    }
}
