package dev.holdfast.inventory.spreadsheet;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a file's table starts, and what separates its cells. */
record Header(int line, char separator, List<String> titles) {
  static final int LAST_POSSIBLE_LINE = 50;

  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(?i)\"?sep=([\\t\\p{Punct}&&[^\"]])");
  private static final List<Character> USUAL_SEPARATORS = List.of(',', ';', '\t', '|');

  /**
   * Of the first rows that have a {@code sku} cell, under any separator, the one that names the
   * most columns. So a title such as {@code SKU,all} above the table is passed over.
   */
  static Optional<Header> find(String startOfFile) {
    var stated = SEPARATOR_LINE.matcher(startOfFile);
    var separators = stated.lookingAt() ? List.of(stated.group(1).charAt(0)) : USUAL_SEPARATORS;
    return separators.stream()
        .flatMap(separator -> firstRows(startOfFile, separator))
        .filter(row -> row.columns().anyMatch(Column.SKU::equals))
        .max(
            comparingLong((Header row) -> row.columns().distinct().count())
                .thenComparing(comparingInt(Header::line).reversed())
                .thenComparingInt(row -> row.titles().size()));
  }

  private Stream<Column> columns() {
    return titles.stream().flatMap(title -> Column.titled(title).stream());
  }

  /** Forgives any quoting, because under the wrong separator even a good file has stray quotes. */
  private static Stream<Header> firstRows(String text, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .allowExtraCharsAfterClosingQuote(true)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .build(CsvRecordHandler.of(limits -> limits.maxFields(text.length() + 1)), text)
        .stream()
        .takeWhile(row -> row.getStartingLineNumber() <= LAST_POSSIBLE_LINE)
        .map(row -> new Header((int) row.getStartingLineNumber(), separator, row.getFields()));
  }
}
