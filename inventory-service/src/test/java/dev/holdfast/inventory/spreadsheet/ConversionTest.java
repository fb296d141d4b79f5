package dev.holdfast.inventory.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Year;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0042             | 42               | a number
          000              | 0                | a number
          1.10             | 1.1              | a number
          1.10             | 1,1              | a number
          7.0              | 7                | a number
          .5               | 0.5              | a number
          +49              | 49               | a number
          1.100            | 1100             | a number
          1234567890123456 | 1234567890123450 | a number
          3-4              | 4-Mar            | a date
          3-4              | 03. Apr          | a date
          3-4              | 3/4/2027         | a date
          3/4              | 2027-04-03       | a date
          3-4              | 03월 04일          | a date
          3-4              | 3月4日             | a date
          1.10             | 01. Okt          | a date
          1-2              | 01-févr          | a date
          13-1             | 13-Jan           | a date
          SEPT2            | 2-Sep            | a date
          MARCH1           | 01. Mrz          | a date
          10-2024          | Oct-24           | a date
          3-45             | 3/1/1945         | a date
          2024-01-05       | 1/5/2024         | a date
          2024-01-05       | 05.01.24         | a date
          1-2-3            | 1/2/2003         | a date
          1:18             | 01:18:00 AM      | a time
          1:8              | 1:08             | a time
          """)
  void aRespelledSkuIsKnownAgain(String sku, String cell, String takenFor) {
    assertThat(conversions(sku, cell)).containsExactly(takenFor);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0042             | 00042
          0042             | 420
          1.1              | 1.10
          1.10             | 11
          1234567890123450 | 1234567890123451
          3-4              | 4-3
          3-4              | 03-04
          3-4              | 5-Mar
          1.2              | 1.2.10
          SET-1            | SET-01
          mug-1            | mug-01
          set-1            | set-27
          mag-1            | mag-101
          10-12-105        | 10-12-205
          10-12-1005       | 10-12-3005
          Mar-Apr          | Apr-Mar
          1/2/2027         | 2/1/2027
          2027-01-02       | 2027-02-01
          40-50-60         | 40/50/60
          1:18             | 1:24
          """)
  void aSkuThatIsOnlySimilarIsANewProduct(String sku, String cell) {
    assertThat(conversions(sku, cell)).isEmpty();
  }

  private static List<String> conversions(String sku, String cell) {
    return Stream.of(
            new NumberConversion(), new DateConversion(Year.of(2027)), new TimeConversion())
        .filter(each -> !Collections.disjoint(each.takenFor(sku), each.savedAs(cell)))
        .map(Conversion::noun)
        .toList();
  }
}
