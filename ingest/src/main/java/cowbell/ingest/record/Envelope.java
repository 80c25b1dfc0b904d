package cowbell.ingest.record;

import static java.util.stream.Collectors.joining;

import cowbell.ingest.event.Level;
import cowbell.ingest.event.LogPaths;
import cowbell.ingest.event.Source;
import cowbell.ingest.line.Line;
import cowbell.ingest.line.LineParser;
import cowbell.ingest.line.Stamp;
import cowbell.ingest.mask.SafeText;
import cowbell.ingest.record.BadRecordException.Reason;
import cowbell.ingest.text.Utf8;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of one record that matter, under whichever names its shipper gave them. */
final class Envelope {
    /** Each with its names at the top of a record, and then those within its {@code kubernetes}. */
    enum Key {
        LOG("log MESSAGE"),
        MESSAGE("message"),
        PARSED_MESSAGE("msg"),
        ERROR("error err"),
        LEVEL("level"),
        PRIORITY("PRIORITY"),
        SHIPPER_TIME("@timestamp __REALTIME_TIMESTAMP"),
        TIME("time"),
        TIMESTAMP("timestamp"),
        PARSED_TIME("ts"),
        CLUSTER("cluster k8s.cluster.name"),
        NODE("node"),
        POD_NODE("k8s.node.name", "host pod_node_name"),
        JOURNAL_HOST("_HOSTNAME HOSTNAME"),
        HOST("hostname host host.name"),
        IDENTIFIER("SYSLOG_IDENTIFIER syslog_identifier"),
        UNIT("_SYSTEMD_UNIT SYSTEMD_UNIT systemd_unit"),
        NAMESPACE("k8s.namespace.name", "namespace_name pod_namespace"),
        POD("k8s.pod.name", "pod_name"),
        CONTAINER("k8s.container.name", "container_name"),
        FILE("file path log.file.path"),
        CRI_TAG("logtag"),
        STREAM("stream"),
        SHIPPER_MARK("source_type"),
        KUBERNETES("kubernetes"),
        RESOURCE_LOGS("resourceLogs");

        static final Map<String, Key> AT_TOP = byName(key -> key.atTop);
        static final Map<String, Key> IN_KUBERNETES = byName(key -> key.inKubernetes);

        private final String atTop;
        private final String inKubernetes;

        Key(String atTop) {
            this(atTop, "");
        }

        Key(String atTop, String inKubernetes) {
            this.atTop = atTop;
            this.inKubernetes = inKubernetes;
        }

        private static Map<String, Key> byName(Function<Key, String> names) {
            Map<String, Key> keys = new HashMap<>();
            for (Key key : values()) {
                Arrays.stream(names.apply(key).split(" ")).forEach(name -> keys.put(name, key));
            }
            keys.remove("");
            return keys;
        }
    }

    // Where several keys could give one thing, the earlier wins.
    private static final Key[] TEXTS = {Key.LOG, Key.MESSAGE, Key.PARSED_MESSAGE};
    private static final Key[] TIMES = {Key.SHIPPER_TIME, Key.TIME, Key.TIMESTAMP, Key.PARSED_TIME};
    private static final Key[] NODES = {Key.NODE, Key.POD_NODE, Key.JOURNAL_HOST, Key.HOST};
    private static final Key[] PROGRAMS = {Key.IDENTIFIER, Key.UNIT};

    /** Programs that log JSON also use keys such as {@code message} and {@code time}, but none of these. */
    private static final Key[] SIGNS_OF_SHIPPER = {
        Key.LOG, Key.SHIPPER_TIME, Key.JOURNAL_HOST, Key.IDENTIFIER, Key.UNIT, Key.POD, Key.CRI_TAG, Key.SHIPPER_MARK
    };

    /** Finds such a key in text that is no valid JSON. */
    static final Pattern SHIPPERS_KEY =
            Pattern.compile(Stream.concat(Stream.of(SIGNS_OF_SHIPPER), Stream.of(Key.KUBERNETES, Key.RESOURCE_LOGS))
                    .map(key -> key.atTop.replace(".", "\\.").replace(' ', '|'))
                    .collect(joining("|", "[{,] ?\"(?:__CURSOR|", ")\" ?:")));

    private static final int JOURNAL_ERROR = 3;
    private static final int JOURNAL_WARNING = 4;

    private static final EnumMap<Key, String> EMPTY = new EnumMap<>(Key.class);

    private final EnumMap<Key, String> values;

    Envelope() {
        values = new EnumMap<>(EMPTY);
    }

    Envelope(Envelope shared) {
        values = new EnumMap<>(shared.values);
    }

    void put(Key key, String value) {
        if (!value.isEmpty() || key == Key.LOG || key == Key.MESSAGE || key == Key.PARSED_MESSAGE) {
            values.put(key, value);
        }
    }

    boolean isFromShipper() {
        return first(SIGNS_OF_SHIPPER) != null;
    }

    Line toLine() throws BadRecordException {
        return new LineParser().parse(text()).inRecord(stamp(), source(), level(), fragment());
    }

    private Line.@Nullable Fragment fragment() {
        String tag = values.get(Key.CRI_TAG);
        return tag == null ? null : new Line.Fragment("stderr".equals(values.get(Key.STREAM)), !tag.equals("P"));
    }

    /** The journal gives all that a service prints the priority 6, so only a graver one says anything. */
    private @Nullable Level level() {
        String priority = values.get(Key.PRIORITY);
        int number = priority == null || priority.length() != 1 ? Integer.MAX_VALUE : priority.charAt(0) - '0';
        String name = values.get(Key.LEVEL);
        Level named = name == null ? null : Level.named(Utf8.of(name));
        return named != null
                ? named
                : number <= JOURNAL_ERROR ? Level.ERROR : number == JOURNAL_WARNING ? Level.WARNING : null;
    }

    private Utf8 text() throws BadRecordException {
        String text = first(TEXTS);
        if (text == null) {
            throw new BadRecordException(Reason.NO_TEXT, "the record has no text under log, MESSAGE, message or msg");
        }
        // A parser in the shipper has taken the line apart, and the error is the part that rules need.
        String error = values.get(Key.ERROR);
        if (error != null && !values.containsKey(Key.LOG) && !text.startsWith("{")) {
            text = text + " error=\"" + error.replace("\"", "\\\"") + "\"";
        }
        return Utf8.of(SafeText.withoutColours(SafeText.cut(text, Records.MAX_TEXT_LENGTH)));
    }

    private @Nullable Stamp stamp() throws BadRecordException {
        String time = first(TIMES);
        if (time == null) {
            return null;
        }
        Stamp stamp = Stamp.parse(Utf8.of(time));
        if (stamp == null) {
            throw new BadRecordException(
                    Reason.BAD_TIME,
                    "the time \"" + SafeText.of(time, 40)
                            + "\" is neither RFC 3339 nor seconds since 1970, up to the year 2200");
        }
        return stamp;
    }

    private Source source() {
        String unit = first(PROGRAMS);
        String program = unit != null && unit.endsWith(".service")
                ? unit.substring(0, unit.length() - ".service".length())
                : unit;
        var stated = new Source(
                values.get(Key.CLUSTER),
                first(NODES),
                program,
                values.get(Key.NAMESPACE),
                values.get(Key.POD),
                values.get(Key.CONTAINER));
        String file = stated.pod() == null && program == null ? values.get(Key.FILE) : null;
        return file == null ? stated : stated.or(LogPaths.source(file));
    }

    private @Nullable String first(Key[] keys) {
        for (Key key : keys) {
            String value = values.get(key);
            if (value != null) {
                return value;
            }
        }
        return null;
    }
}
