package cowbell.analyzer.offline;

import cowbell.analyzer.book.RuleBook;
import cowbell.analyzer.engine.Conclusion;
import cowbell.analyzer.engine.Driver;
import cowbell.analyzer.engine.Engine;
import cowbell.analyzer.engine.Observation;
import cowbell.analyzer.incident.Incident;
import cowbell.analyzer.inventory.Inventory;
import cowbell.analyzer.learn.ErrorCounter;
import cowbell.analyzer.match.Verdict;
import cowbell.analyzer.scan.Glance;
import cowbell.analyzer.scan.Scanner;
import cowbell.analyzer.signal.Signal;
import cowbell.analyzer.store.Limit;
import cowbell.analyzer.store.MemoryStore;
import cowbell.ingest.event.Event;
import cowbell.ingest.event.Level;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.file.Intake;
import cowbell.ingest.file.LogFiles;
import cowbell.ingest.file.ReadOptions;
import cowbell.ingest.text.Utf8;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** One run over saved logs: it carries lines to the engine, and puts their signals in order. Only {@link #scan} is thread-safe. */
public final class Diagnosis implements Driver, AutoCloseable {
    /** What one chunk of events held. */
    record Scan(List<Observation> observations, ErrorCounter errors, Timeline timeline, Notes notes) {}

    private final RuleBook book;
    private final Glances glances;
    private final Instant now;
    private final long memory;
    private final Engine engine;
    private final SignalSorter sorter;
    private final ErrorCounter errors = new ErrorCounter();
    private final Timeline timeline = new Timeline();
    private final Notes notes = new Notes();
    private final Inventory inventory;
    private final SortedSet<String> warnings = new TreeSet<>();

    Diagnosis(RuleBook book, Instant now, long memory) {
        this.book = book;
        this.glances = new Glances(book);
        this.now = now;
        this.memory = memory;
        this.inventory = new Inventory(book.rules().knowledge().objectRules());
        this.sorter = new SignalSorter(book.rules(), memory);
        this.engine = new Engine(book, new MemoryStore(), this, now);
    }

    public static Report of(List<Path> paths, ReadOptions options, LogFiles.Progress progress, RuleBook book) {
        book.prepare();
        try (var diagnosis = new Diagnosis(book, options.now(), SignalSorter.DEFAULT_MEMORY)) {
            return diagnosis.report(
                    LogFiles.read(paths, options, progress, diagnosis::scan, diagnosis::add, diagnosis.inventory));
        }
    }

    /** For events that have been read already. */
    public static List<Incident> of(List<Event> events, RuleBook book) {
        try (var diagnosis = new Diagnosis(book, Instant.EPOCH, SignalSorter.DEFAULT_MEMORY)) {
            diagnosis.add(diagnosis.scan(events.stream().map(RawEvent::of).toList()));
            return diagnosis
                    .report(new Intake(0, events.size(), List.of(), List.of(), true))
                    .incidents();
        }
    }

    @Override
    public boolean holdsBack(Signal signal) {
        sorter.add(signal);
        return true;
    }

    @Override
    public void joined(Event panic, List<Signal> signals) {
        if (signals.isEmpty()) {
            RawEvent whole = RawEvent.of(panic);
            notes.telling().add(whole, glances.at(whole.text()).shape(), List.of());
        }
    }

    /** A saved dump of all goroutines is long, and loses nothing that is needed. Errors that are not learned are still read. */
    @Override
    public void reached(Limit limit, String where) {
        if (limit != Limit.PANIC_LINES && limit != Limit.TEMPLATES) {
            warnings.add(where + ": " + limit.explanation());
        }
    }

    @Override
    public void close() {
        sorter.close();
    }

    Scan scan(List<RawEvent> events) {
        var scan = new Scan(new ArrayList<>(), new ErrorCounter(), new Timeline(), Notes.begunFor(events));
        var scanner = new Scanner(book, (cluster, observation) -> scan.observations.add(observation));
        Utf8 text = null;
        Glance glance = null;
        for (RawEvent event : events) {
            scan.timeline.add(event);
            scan.notes.overview().add(event);
            if (glance == null || !event.text().equals(text)) {
                text = event.text();
                glance = glances.at(text);
            }
            Verdict verdict = scanner.scan(event, glance, null);
            if (!verdict.isPanicPart() && (event.isAtLeast(Level.WARNING) || glance.holdsKnownPhrase())) {
                scan.notes.telling().add(event, glance.shape(), verdict.rules());
            }
        }
        scan.errors.add(scanner.errors());
        return scan;
    }

    void add(Scan scan) {
        scan.observations.forEach(observation -> engine.accept(observation, now));
        errors.add(scan.errors);
        if (errors.isFull()) {
            tellErrors();
        }
        timeline.add(scan.timeline);
        notes.add(scan.notes);
    }

    Report report(Intake intake) {
        notes.overview().noteFiles(intake.files());
        tellErrors();
        engine.endInput();
        warnings.addAll(timeline.settle());
        timeline.readings().forEach(clock -> engine.accept(new Observation.Seen(clock), now));
        if (timeline.hasSteps()) {
            try (var corrected = new SignalSorter(book.rules(), memory)) {
                sorter.forEachInOrder(signal -> corrected.add(timeline.place(signal)));
                corrected.forEachDistinct(engine::take);
            }
        } else {
            sorter.forEachDistinct(engine::take);
        }
        Conclusion conclusion = engine.conclude();
        conclusion
                .shortened()
                .forEach(
                        rule -> warnings.add(
                                rule
                                        + ": a fault came and went so often that only its latest episodes are listed; see the others with --until"));
        return new Reporter(book, engine.nodes(), notes, inventory)
                .report(conclusion.findings(), intake, List.copyOf(warnings), now);
    }

    private void tellErrors() {
        Scanner.tell(errors, (cluster, observation) -> engine.accept(observation, now));
    }
}
