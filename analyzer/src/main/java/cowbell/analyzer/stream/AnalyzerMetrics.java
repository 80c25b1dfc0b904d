package cowbell.analyzer.stream;

import static java.util.Objects.requireNonNull;

import cowbell.analyzer.rule.RuleSet;
import cowbell.analyzer.signal.Signal;
import cowbell.analyzer.store.Limit;
import cowbell.ingest.record.BadRecordException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The analyzer's counters. All exist from the start, so that a rate over them is right from the first event. */
public final class AnalyzerMetrics implements Limit.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(AnalyzerMetrics.class);

    private final MeterRegistry registry;
    private final Counter records;
    private final Map<BadRecordException.Reason, Counter> rejections = new EnumMap<>(BadRecordException.Reason.class);
    private final Map<String, Counter> matches = new ConcurrentHashMap<>();
    private final Map<Limit, Counter> limits = new EnumMap<>(Limit.class);

    public AnalyzerMetrics(MeterRegistry registry, RuleSet rules) {
        records = Counter.builder("cowbell.records")
                .description("Records read from the log topic")
                .register(registry);
        for (BadRecordException.Reason reason : BadRecordException.Reason.values()) {
            rejections.put(
                    reason,
                    Counter.builder("cowbell.records.rejected")
                            .description("Records that could not be read")
                            .tag("reason", reason.toString())
                            .register(registry));
        }
        this.registry = registry;
        rules.all().forEach(rule -> matchesOf(rule.id()));
        for (Limit limit : Limit.values()) {
            Counter.Builder counter = limit == Limit.LATE_SIGNALS
                    ? Counter.builder("cowbell.late.signals").description("Signals that came too late to be folded")
                    : Counter.builder("cowbell.limits.reached")
                            .description("Times that a limit took effect")
                            .tag("limit", limit.name().toLowerCase(Locale.ROOT));
            limits.put(limit, counter.register(registry));
        }
    }

    @Override
    public void reached(Limit limit, String where) {
        if (isFirst(limits.get(limit))) {
            LOG.warn("{}: {}. From now on this is only counted, in /metrics.", where, limit.explanation());
        }
    }

    void read() {
        records.increment();
    }

    void matched(Signal signal) {
        // Unlike computeIfAbsent, get never takes a lock.
        Counter known = matches.get(signal.rule());
        (known != null ? known : matchesOf(signal.rule())).increment();
    }

    void rejected(Rejection rejection) {
        if (isFirst(rejections.get(rejection.reason()))) {
            LOG.warn(
                    "{} was rejected: {}. Further such records go to the rejected topic unannounced.",
                    rejection.origin(),
                    rejection.detail());
        }
    }

    private Counter matchesOf(String rule) {
        return matches.computeIfAbsent(
                rule,
                id -> Counter.builder("cowbell.matches")
                        .description("Lines that matched a pattern of the rule")
                        .tag("rule", id)
                        .register(registry));
    }

    private static boolean isFirst(@Nullable Counter counter) {
        requireNonNull(counter).increment();
        return counter.count() == 1;
    }
}
