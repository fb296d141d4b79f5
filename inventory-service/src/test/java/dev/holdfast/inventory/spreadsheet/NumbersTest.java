package dev.holdfast.inventory.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.input.InvalidField;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  private static final Prices POINTS = Prices.inFile(',', true, false);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          19.99       | EUR | 1999
          12,50       | EUR | 1250
          .5          | EUR | 50
          19.9900     | EUR | 1999
          0.500       | EUR | 50
          1,234.50    | EUR | 123450
          1.234,5     | EUR | 123450
          1 234,50    | EUR | 123450
          1\u202F250  | EUR | 125000
          1'234.50    | CHF | 123450
          1,23,456.00 | INR | 12345600
          1,250,000   | KRW | 1250000
          1.999E+01   | EUR | 1999
          １９．９９  | EUR | 1999
          $19.99      | CAD | 1999
          19,99 €     | EUR | 1999
          EUR 19.99   | EUR | 1999
          4500        | JPY | 4500
          4500.00     | JPY | 4500
          7.25        | KWD | 7250
          7.250       | KWD | 7250
          1,007.250   | KWD | 1007250
          """)
  void readsAPrice(String cell, String currency, long minorUnits) {
    assertThat(POINTS.toMinorUnits(cell, currency)).isEqualTo(minorUnits);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,250          | EUR | could mean 1250 or 1.25
          1.250          | JPY | could mean 1250 or 1.25
          7,250          | KWD | could mean 7250 or 7.25
          1234.567       | EUR | at most 2 decimals for EUR
          45.5           | JPY | no decimals for JPY
          7.2501         | KWD | at most 3 decimals for KWD
          -1             | EUR | must be from 0 to 10000000000
          10000000000.01 | EUR | must be from 0 to 10000000000
          1.23E+05       | EUR | may have been rounded
          $19.99         | EUR | has $ though the currency is EUR
          19.99 USD      | EUR | has USD though the currency is EUR
          1,250,00       | EUR | is not a number
          12 50          | EUR | is not a number
          12²            | EUR | is not a number
          €              | EUR | is not a number
          -              | EUR | is not a number
          E5             | EUR | is not a number
          NaN            | EUR | is not a number
          """)
  void refusesAPrice(String cell, String currency, String cause) {
    assertThatThrownBy(() -> POINTS.toMinorUnits(cell, currency))
        .isInstanceOf(InvalidField.class)
        .hasMessageContaining(cause);
  }

  @Test
  void threeDecimalsNeedTheMarkThatTheWholeFileUses() {
    var commas = Prices.inFile(';', false, true);
    var mixed = Prices.inFile(';', true, true);

    assertThat(commas.toMinorUnits("7,250", "KWD")).isEqualTo(7250);
    assertThatThrownBy(() -> mixed.toMinorUnits("7.250", "KWD")).hasMessageContaining("could mean");
    assertThatThrownBy(() -> mixed.toMinorUnits("7,250", "KWD")).hasMessageContaining("could mean");
  }

  @Test
  void everyExportedPriceReadsBack() {
    var random = new Random(4);
    for (int i = 0; i < 5000; i++) {
      long price = random.nextLong(Limits.AMOUNT + 1) >> random.nextInt(40);
      for (var currency : List.of("JPY", "EUR", "KWD", "CLF")) {
        assertThat(POINTS.toMinorUnits(Prices.format(price, currency), currency)).isEqualTo(price);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0012|12",
        "12.0|12",
        "12,00|12",
        "1 250|1250",
        "1,250.00|1250",
        "1.250.000|1250000"
      })
  void readsAWholeNumber(String cell, long value) {
    assertThat(whole(cell)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,250|could mean 1250 or 1.25",
        "1.000|could mean 1000 or 1",
        "2.5|must be a whole number",
        "+5|is not a number",
        "99999999999999999999|must be from 0 to"
      })
  void refusesAWholeNumber(String cell, String cause) {
    assertThatThrownBy(() -> whole(cell)).hasMessageContaining(cause);
  }

  private static long whole(String cell) {
    return RowDecider.onHand("on_hand", cell);
  }
}
