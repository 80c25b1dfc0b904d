package cowbell.ingest.file;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A file on disk.
 *
 * @param named whether the user named it, in which case it is read whatever it is called
 */
record Input(String name, Path path, long size, boolean named) {
    /** The files at or below the paths, each once, in an order that does not depend on the file system. */
    static List<Input> find(List<Path> paths, Notes notes) {
        List<Input> found = new ArrayList<>();
        for (Path path : paths) {
            walk(path, found, notes);
        }
        // Of a file and a link to it, the file's own path says more about its source.
        Set<Path> links =
                found.stream().map(Input::path).filter(Files::isSymbolicLink).collect(toSet());
        found.sort(comparing((Input input) -> links.contains(input.path)).thenComparing(Input::name));
        Set<Path> seen = new HashSet<>();
        List<Input> distinct = new ArrayList<>();
        for (Input input : found) {
            if (seen.add(input.realPath())) {
                distinct.add(input);
            } else {
                notes.skip(input.name, Skips.LINK);
            }
        }
        return distinct;
    }

    private Path realPath() {
        try {
            return path.toRealPath();
        } catch (IOException gone) {
            return path;
        }
    }

    private static void walk(Path root, List<Input> found, Notes notes) {
        try {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            String name = file.normalize().toString().replace(File.separatorChar, '/');
                            if (attributes.isRegularFile()) {
                                found.add(new Input(name, file, attributes.size(), file.equals(root)));
                            } else {
                                notes.skip(name, attributes.isSymbolicLink() ? "a link to nothing" : Skips.NO_FILE);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            if (failure instanceof FileSystemLoopException) {
                                notes.skip(file.toString(), Skips.LINK);
                            } else {
                                notes.warn(file.toString(), "cannot be opened; check its permissions");
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
