package cowbell.ingest.event;

import cowbell.ingest.text.Utf8;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An {@link Event} before its text is decoded. It holds on to all that was read with it, so only events are kept. */
public record RawEvent(
        @Nullable Instant time, Source source, @Nullable Level level, Utf8 text, Origin origin) {
    public static RawEvent of(Event event) {
        return new RawEvent(event.time(), event.source(), event.level(), Utf8.of(event.text()), event.origin());
    }

    public boolean isAtLeast(Level least) {
        return level != null && level.compareTo(least) >= 0;
    }

    /** Whether the same source says the same again. */
    public boolean repeats(RawEvent earlier) {
        return text.equals(earlier.text) && level == earlier.level && source.equals(earlier.source);
    }

    public Event decode() {
        return new Event(time, source, level, text.toString(), origin);
    }

    public RawEvent withText(Utf8 newText) {
        return new RawEvent(time, source, level, newText, origin);
    }
}
