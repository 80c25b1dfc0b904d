package cowbell.analyzer.offline;

import static org.assertj.core.api.Assertions.assertThat;

import cowbell.analyzer.scan.Glance;
import cowbell.ingest.text.Utf8;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A line is remembered by chance, so each is shown so often that it surely is. */
class GlancesTest {
    private static final int OFTEN = 5000;

    private final Glances glances = new Glances(Pastes.BOOK);

    @ParameterizedTest
    @CsvSource({
        "09:00:01 EXT3-fs error (device sda): gone, 09:00:01 EXT4-fs error (device sda): gone",
        "\\\"a\\\" \\\"b\\\" EXT3-fs error (device sda): gone, \\\"a\\\" \\\"b\\\" EXT4-fs error (device sda): gone",
        "EXT\\u0033-fs error (device sda): gone, EXT\\u0034-fs error (device sda): gone",
        "dial tcp 192.0.2.1:6443: refused, dial tcp 192.0.2.1:2379: refused",
        "dial tcp 192.0.2.1:50250: refused, dial tcp 192.0.2.1:10250: refused",
        "the job gave exit status 1, the job gave exit status 2",
    })
    void aCommonLineDoesNotHideOneWhoseDigitsSaySomethingElse(String common, String other) {
        assertThat(answers(fresh(other))).isNotEqualTo(answers(fresh(common)));
        showOften(common);

        assertThat(answers(glances.at(Utf8.of(other)))).isEqualTo(answers(fresh(other)));
    }

    @ParameterizedTest
    @CsvSource({"09:00:01 all is well, 10:12:59 all is well", "09:00:01 EXT4-fs error, 10:12:59 EXT4-fs error"})
    void oneThatDiffersInItsTimeIsNotSearchedAgain(String common, String later) {
        showOften(common);

        assertThat(glances.at(Utf8.of(later))).isSameAs(glances.at(Utf8.of(common)));
        assertThat(answers(glances.at(Utf8.of(later)))).isEqualTo(answers(fresh(later)));
    }

    private void showOften(String line) {
        for (int seen = 0; seen < OFTEN; seen++) {
            glances.at(Utf8.of(line));
        }
    }

    private static Glance fresh(String line) {
        return new Glance.Fresh(Pastes.BOOK, Utf8.of(line));
    }

    private static List<?> answers(Glance glance) {
        return List.of(glance.holdsPhraseOfRule(), glance.holdsKnownPhrase(), glance.shape(), glance.template());
    }
}
