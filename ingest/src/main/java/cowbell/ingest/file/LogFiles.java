package cowbell.ingest.file;

import cowbell.ingest.BadInputException;
import cowbell.ingest.Event;
import cowbell.ingest.RawEvent;
import cowbell.ingest.Source;
import cowbell.ingest.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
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
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Reads saved logs into events, in chunks, on several threads, with a bounded number of chunks in memory. Chunks and
 * their order do not depend on the threads, so neither does any result.
 */
public final class LogFiles<R> {
    private static final String STANDARD_INPUT = "-";
    private static final int MAX_HELD = 100_000;

    /** Is told the bytes read from disk so far, and in all. */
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
    private int files;
    private long lines;

    private LogFiles(ReadOptions options, Function<List<RawEvent>, R> work, Consumer<R> collect) {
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
    public static <R> Reading read(
            List<Path> paths,
            ReadOptions options,
            Progress progress,
            Function<List<RawEvent>, R> work,
            Consumer<R> collect) {
        paths.forEach(LogFiles::requireReadable);
        var reader = new LogFiles<>(options, work, collect);
        List<Path> spooled = new ArrayList<>();
        try {
            return reader.read(reader.inputs(paths, spooled), progress);
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot keep a copy of standard input in the temporary folder: " + e.getMessage(), e);
        } finally {
            reader.workers.shutdownNow();
            spooled.forEach(copy -> copy.toFile().delete());
        }
    }

    public static void requireReadable(Path path) {
        if (!path.toString().equals(STANDARD_INPUT) && !Files.isReadable(path)) {
            throw new BadInputException(
                    path + (Files.exists(path) ? ": permission denied" : ": no such file or folder"));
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

    /** A pipe can be read only once, and there are two passes, so it is copied to a private temporary file. */
    private List<Input> inputs(List<Path> paths, List<Path> spooled) throws IOException {
        List<Path> pipes = paths.stream().filter(LogFiles::isPipe).distinct().toList();
        List<Input> inputs = new ArrayList<>(
                Input.find(paths.stream().filter(path -> !pipes.contains(path)).toList(), notes));
        for (Path pipe : pipes) {
            boolean standard = pipe.toString().equals(STANDARD_INPUT);
            Path copy = Files.createTempFile("cowbell-", ".input");
            spooled.add(copy);
            copy.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(copy);
                    InputStream in = standard ? System.in : Files.newInputStream(pipe)) {
                inputs.add(new Input(standard ? "stdin" : pipe.toString(), copy, in.transferTo(out), true));
            }
        }
        return inputs;
    }

    private static boolean isPipe(Path path) {
        return path.toString().equals(STANDARD_INPUT)
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    private Reading read(List<Input> inputs, Progress progress) {
        long total = inputs.stream().mapToLong(Input::size).sum();
        progress.update(0, total);
        Survey survey = Survey.of(inputs, options);
        survey.doubtfulZones()
                .forEach((file, zone) -> notes.warn(
                        file,
                        "\"" + zone
                                + "\" does not tell which zone is meant, so times were read as UTC; give --timezone"));
        var done = new AtomicLong();
        new Unpacker(options, notes, (name, named, content) -> visit(name, named, content, survey))
                .unpack(inputs, bytes -> progress.update(done.addAndGet(bytes), total));
        collectDownTo(0);
        return notes.toReading(files, lines);
    }

    private void visit(String name, boolean named, InputStream content, Survey survey) throws IOException {
        String reason = named ? null : Skips.reasonByName(name);
        if (reason != null) {
            notes.skip(name, reason);
            return;
        }
        var chunks = new Chunks(content);
        Utf8 firstChunk = chunks.next();
        String first = firstChunk == null ? "" : firstChunk.toString();
        if (firstChunk == null || Skips.isPlaceholder(first)) {
            notes.skip(name, "empty");
        } else if (Skips.isBinaryJournal(first)) {
            notes.warn(
                    name,
                    "is a binary journal; convert it with `journalctl --file FILE -o short-iso-precise > journal.log`");
        } else if (Skips.isOtherArchive(name)) {
            notes.warn(name, "is packed in a format that Cowbell does not read; unpack it first");
        } else if (Skips.isBinary(first)) {
            notes.skip(name, Skips.BINARY);
        } else {
            if (Skips.isRecordsNotByLine(first)) {
                notes.warn(
                        name,
                        "holds records that are not one to a line, so their times and sources were lost; convert it"
                                + " with `jq -c 'if type == \"array\" then .[] else . end'`");
            }
            readChunks(
                    name,
                    firstChunk,
                    chunks,
                    new LogFile(name, ClusterDump.isSingleStream(first), survey, options, notes));
        }
    }

    private void readChunks(String name, Utf8 first, Chunks chunks, LogFile file) throws IOException {
        CompletableFuture<List<RawEvent>> previous = CompletableFuture.completedFuture(List.of());
        long fingerprint = 0;
        boolean anyNew = false;
        try {
            for (Utf8 chunk = first; chunk != null; chunk = chunks.next()) {
                Utf8 text = chunk;
                fingerprint = 31 * fingerprint + checksum(text);
                // A repeated chunk is still parsed, since a longer copy's further lines depend on it.
                boolean isNew = seen.add(new Fingerprint(file.source(), fingerprint));
                anyNew |= isNew;
                previous = CompletableFuture.supplyAsync(() -> Paste.parseAll(text), workers)
                        .thenCombine(previous, (parsed, before) -> file.events(parsed));
                submit(isNew ? previous : previous.thenApply(repeated -> List.of()));
            }
        } finally {
            if (anyNew) {
                files++;
                submit(previous.thenApply(before -> file.unfinished()));
            } else {
                notes.skip(name, "a copy of another file");
            }
            if (chunks.cutLines() > 0) {
                notes.warn(
                        name,
                        chunks.cutLines() + " line(s) longer than " + (Chunks.MAX_LINE_LENGTH >> 20) + " MiB were cut");
            }
        }
    }

    private void submit(CompletableFuture<List<RawEvent>> chunk) {
        inFlight.add(chunk.thenApplyAsync(events -> new Done<>(events.size(), work.apply(events)), workers));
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
