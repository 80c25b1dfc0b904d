package cowbell.ingest.file;

import static java.util.Objects.requireNonNullElse;

import cowbell.ingest.event.Event;
import cowbell.ingest.event.RawEvent;
import cowbell.ingest.event.Source;
import cowbell.ingest.object.Embedded;
import cowbell.ingest.object.KubeObject;
import cowbell.ingest.text.Utf8;
import cowbell.ingest.words.BadInputException;
import cowbell.ingest.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads saved logs into events, in chunks, on several threads, with a bounded number of chunks in memory. Chunks and
 * their order do not depend on the threads, so neither does any result.
 */
public final class LogFiles<R> {
    private static final int MAX_HELD = 100_000;

    /** Is told how far the work has come, in bytes of the input. */
    public interface Progress {
        Progress NONE = (done, total) -> {};

        void update(long done, long total);
    }

    private record Done<R>(int lines, R result) {}

    private record Fingerprint(Source source, long upToHere) {}

    private final ReadOptions options;
    private final Function<List<RawEvent>, R> work;
    private final Consumer<R> collect;
    private final ExecutorService workers;
    private final Notes notes = new Notes();
    private final Queue<CompletableFuture<Done<R>>> inFlight = new ArrayDeque<>();
    private final Set<Fingerprint> seen = new HashSet<>();
    private final ObjectFiles objects;
    private CompletableFuture<?> turn = CompletableFuture.completedFuture(true);
    private int files;
    private long lines;

    private LogFiles(ReadOptions options, Function<List<RawEvent>, R> work, Consumer<R> collect, KubeObject.Sink sink) {
        this.objects = new ObjectFiles(sink, notes);
        this.options = options;
        this.work = work;
        this.collect = collect;
        this.workers = Executors.newFixedThreadPool(options.threads());
    }

    /**
     * @param paths files, folders and archives, or {@code -} for standard input
     * @param work is given each chunk's events, on any thread
     * @param collect is given what {@code work} returned, in the input's order, on the calling thread
     */
    public static <R> Intake read(
            List<Path> paths,
            ReadOptions options,
            Progress progress,
            Function<List<RawEvent>, R> work,
            Consumer<R> collect) {
        return read(paths, options, progress, work, collect, KubeObject.Sink.NONE);
    }

    /** @param objects is given the Kubernetes objects among the logs, on the calling thread */
    public static <R> Intake read(
            List<Path> paths,
            ReadOptions options,
            Progress progress,
            Function<List<RawEvent>, R> work,
            Consumer<R> collect,
            KubeObject.Sink objects) {
        var reader = new LogFiles<>(options, work, collect, objects);
        try (var inputs = new Inputs()) {
            return reader.unpackAndRead(inputs.of(paths, reader.notes), progress);
        } finally {
            reader.workers.shutdownNow();
        }
    }

    /** For a few lines, which fit in memory. */
    public static List<Event> readAll(List<Path> paths, ReadOptions options) {
        List<Event> all = new ArrayList<>();
        read(paths, options, Progress.NONE, events -> events, events -> {
            events.forEach(event -> all.add(event.decode()));
            if (all.size() > MAX_HELD) {
                throw new BadInputException(
                        "that is more than " + MAX_HELD + " lines; pick some with grep, --since or --until");
            }
        });
        return all;
    }

    /** Unpacking counts as a fifth of the work. */
    private Intake unpackAndRead(List<Input> inputs, Progress progress) {
        long total = inputs.stream().mapToLong(Input::size).sum();
        progress.update(0, total);
        var unpacked = new AtomicLong();
        try (var contents =
                new Contents(options, notes, workers, bytes -> progress.update(unpacked.addAndGet(bytes) / 5, total))) {
            return read(contents.of(inputs), share -> progress.update(Math.round(total * (1 + 4 * share) / 5), total));
        }
    }

    /** @param progress is told which share of the files has been read */
    private Intake read(List<PlainFile> all, DoubleConsumer progress) {
        Survey survey = Survey.of(all, options);
        survey.doubtfulZones()
                .forEach((file, zone) -> notes.warn(
                        file,
                        "\"" + zone
                                + "\" does not tell which zone is meant, so times were read as UTC; give --timezone"));
        double total = Math.max(1, all.stream().mapToLong(PlainFile::size).sum());
        var done = new AtomicLong();
        for (PlainFile file : all) {
            long before = done.get();
            try (InputStream content =
                    new Metered(file.content().get(), bytes -> progress.accept(done.addAndGet(bytes) / total))) {
                visit(file.name(), file.named(), content, survey);
            } catch (IOException e) {
                notes.warn(file.name(), "cannot be read to its end; check its permissions and its disk");
            }
            done.set(before + file.size());
        }
        progress.accept(1);
        collectDownTo(0);
        return notes.toIntake(files, lines, survey.knowsYear());
    }

    private void visit(String name, boolean named, InputStream content, Survey survey) throws IOException {
        String reason = named ? null : Skips.reasonByName(name);
        var chunks = new Chunks(content);
        Source source = survey.pods().sourceOf(name);
        boolean ofProgram = source.name() != null;
        if (reason != null || (!ofProgram && objects.isOnlyObjects(chunks))) {
            if (objects.read(name, chunks)) {
                files++;
            } else {
                notes.skip(name, requireNonNullElse(reason, Skips.NO_LOG));
            }
            return;
        }
        Embedded embedded = ofProgram ? null : objects.embeddedIn(name, chunks);
        Utf8 firstChunk = chunks.next();
        String first = firstChunk == null ? "" : firstChunk.toString();
        if (firstChunk == null) {
            notes.skip(name, Skips.EMPTY);
        } else if (Skips.isLog(name, first, notes)) {
            readChunks(
                    name,
                    firstChunk,
                    chunks,
                    embedded,
                    new LogFile(name, source, ClusterDump.isSingleStream(first), survey, options, notes));
        }
    }

    private void readChunks(String name, Utf8 first, Chunks chunks, @Nullable Embedded embedded, LogFile file)
            throws IOException {
        long fingerprint = 0;
        boolean anyNew = false;
        try {
            for (Utf8 chunk = first; chunk != null; chunk = chunks.next()) {
                Utf8 text = embedded == null ? chunk : embedded.filter(LineSplitter.split(chunk));
                fingerprint = 31 * fingerprint + checksum(chunk);
                // A repeated chunk is still parsed, since a longer copy's further lines depend on it.
                boolean isNew = seen.add(new Fingerprint(file.source(), fingerprint));
                anyNew |= isNew;
                submit(text, file::events, isNew);
            }
        } finally {
            if (anyNew) {
                files++;
                Utf8 held = embedded == null ? Utf8.of("") : embedded.finish();
                submit(held, file::finish, true);
            } else {
                notes.skip(name, "a copy of another file");
            }
            if (chunks.cutLines() > 0) {
                notes.warn(
                        name,
                        "has " + Words.count(chunks.cutLines(), "line") + " longer than "
                                + (Chunks.MAX_LINE_LENGTH >> 20) + " MiB, whose rest was not read");
            }
        }
    }

    /** One thread takes a chunk all the way, while it is in that core's cache. Only the middle step must wait for its turn. */
    private void submit(Utf8 chunk, Function<List<FileLine.Parsed>, List<RawEvent>> inOrder, boolean counts) {
        CompletableFuture<?> before = turn;
        var placed = new CompletableFuture<Boolean>();
        turn = placed;
        inFlight.add(CompletableFuture.supplyAsync(
                () -> {
                    List<RawEvent> events;
                    try {
                        List<FileLine.Parsed> parsed = FileLine.parseAll(chunk);
                        before.join();
                        events = inOrder.apply(parsed);
                    } finally {
                        placed.complete(true);
                    }
                    return counts
                            ? new Done<>(events.size(), work.apply(events))
                            : new Done<>(0, work.apply(List.of()));
                },
                workers));
        collectDownTo(2 * options.threads() + 2);
    }

    private void collectDownTo(int remaining) {
        while (inFlight.size() > remaining) {
            Done<R> done = inFlight.remove().join();
            lines += done.lines();
            collect.accept(done.result());
        }
    }

    /** Two checksums that the processor computes at memory speed make one of 64 bits. */
    private static long checksum(Utf8 text) {
        var high = new CRC32();
        var low = new CRC32C();
        high.update(text.bytes(), text.from(), text.length());
        low.update(text.bytes(), text.from(), text.length());
        return high.getValue() << 32 | low.getValue();
    }
}
