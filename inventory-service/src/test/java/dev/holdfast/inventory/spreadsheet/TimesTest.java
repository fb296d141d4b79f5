package dev.holdfast.inventory.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.platform.input.InvalidField;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-03-01T09:00:00Z",
        "2027-03-01t09:00:00.000z",
        "2027-03-01 09:00 UTC",
        "2027-03-01 10:00:00+01",
        "2027-03-01 10:00:00 +0100",
        "2027-03-01 14:30+05:30",
        "2027-03-01 14:30 GMT+530",
        "2027-03-01 19:00+10",
        "2027/3/1 4:00 GMT-5",
        "01.03.2027, 10:00 +01:00"
      })
  void readsATimeWithAnOffset(String cell) {
    assertThat(Times.parse("at", cell)).isEqualTo("2027-03-01T09:00:00Z");
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-01 10:00, has no offset",
    "2027-03-01, has no offset",
    "01/03/2027 10:00 +01:00, the day or the month first",
    "2027-02-30T10:00:00Z, must be an RFC 3339 time",
    "2027-03-01 10:00 CST, must be an RFC 3339 time",
    "46447.5, must be an RFC 3339 time"
  })
  void refusesAnythingElse(String cell, String cause) {
    assertThatThrownBy(() -> Times.parse("at", cell))
        .isInstanceOf(InvalidField.class)
        .hasMessageContaining(cause);
  }
}
