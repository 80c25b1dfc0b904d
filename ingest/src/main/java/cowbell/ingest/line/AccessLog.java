package cowbell.ingest.line;

import org.jspecify.annotations.Nullable;

/** {@code 192.0.2.7 - - [10/Mar/2026:09:30:35 +0000] "GET / HTTP/2.0" 200 ...} from nginx and Traefik. */
final class AccessLog implements Format {
    static final String NAME = "access log";

    /** Older ingress-nginx puts more fields before the stamp than the usual three. */
    private static final int MAX_FIELDS = 6;

    @Override
    public @Nullable Header read(Cursor in) {
        if (in.word().isEmpty() || !in.at(" - ")) {
            return null;
        }
        for (int field = 0; field < MAX_FIELDS && in.skip(' '); field++) {
            int day = in.skip('[') ? in.twoDigits() : -1;
            if (day > 0 && in.skip('/')) {
                return header(in, day);
            }
            in.word();
        }
        return null;
    }

    private static @Nullable Header header(Cursor in, int day) {
        int month = Months.number(in.word('/'));
        int year = in.skip('/') ? in.fourDigits() : -1;
        long time = in.skip(':') ? Stamp.timeOfDay(in) : -1;
        Stamp stamp = Stamp.of(year, month, day, time, Stamp.offset(in));
        return stamp == null ? null : Header.ofProgram(NAME, stamp, null);
    }
}
