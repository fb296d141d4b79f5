package dev.holdfast.inventory.spreadsheet;

import static dev.holdfast.inventory.spreadsheet.ImportErrors.quote;

import dev.holdfast.platform.sql.Columns;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Year;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds SKUs that a spreadsheet has respelled, before they become twins of real products. */
@Repository
class MangledSkus {
  private static final Pattern SCIENTIFIC =
      Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d{1,3}|\\d[.,]\\d+E-\\d\\d");
  private static final String FIX =
      " Format the column as text and restore the SKU, or if it is meant, create it with PUT first.";
  // Any file of new barcodes asks this, so it has an index.
  private static final String SAME_DIGITS =
      """
      SELECT sku FROM products WHERE is_fragile_number(sku)
        AND significant_digits(sku) = ANY(ARRAY(SELECT significant_digits(unnest(:cells))))""";
  // Few files have a new SKU that looks like a date or a time, so this may read the whole
  // catalogue.
  private static final String UP_TO_THREE_NUMBERS =
      "SELECT sku FROM products WHERE sku ~ '^[^0-9]{0,10}([0-9]{1,4}([^0-9]+|$)){1,3}$'";
  private static final int ROWS_AT_ONCE = 5000;

  private final JdbcClient jdbc;
  private final Clock clock;

  MangledSkus(JdbcClient jdbc, Clock clock) {
    this.jdbc = jdbc;
    this.clock = clock;
  }

  void report(List<Row> newProducts, ImportErrors errors) {
    reportTwins(newProducts, new NumberConversion(), SAME_DIGITS, errors);
    reportTwins(newProducts, new DateConversion(Year.now(clock)), UP_TO_THREE_NUMBERS, errors);
    reportTwins(newProducts, new TimeConversion(), UP_TO_THREE_NUMBERS, errors);
    reportScientific(newProducts, errors);
  }

  /** The query narrows the catalogue down to the SKUs that are worth a closer look. */
  private void reportTwins(
      List<Row> newProducts, Conversion conversion, String query, ImportErrors errors) {
    var suspects = new HashMap<Object, List<Row>>();
    for (var row : newProducts) {
      for (var value : conversion.savedAs(row.sku())) {
        suspects.computeIfAbsent(value, none -> new ArrayList<>()).add(row);
      }
    }
    if (suspects.isEmpty()) return;
    var cells = suspects.values().stream().flatMap(List::stream).map(Row::sku).toList();
    var originals = new HashMap<Row, String>();
    jdbc.sql(query)
        .param("cells", Columns.texts(cells))
        .withFetchSize(ROWS_AT_ONCE)
        .query(
            product -> {
              var sku = product.getString("sku");
              for (var value : conversion.takenFor(sku)) {
                suspects.getOrDefault(value, List.of()).forEach(row -> originals.put(row, sku));
              }
            });
    originals.forEach(
        (row, original) ->
            errors.add(
                row.line(),
                "sku %s looks like %s after a spreadsheet took it for %s.%s"
                    .formatted(quote(row.sku()), quote(original), conversion.noun(), FIX)));
  }

  /** Nobody means such a SKU, so it is an error even where no original is found. */
  private void reportScientific(List<Row> newProducts, ImportErrors errors) {
    for (var row : newProducts) {
      if (!SCIENTIFIC.matcher(row.sku()).matches()) continue;
      var original = errors.isFull() ? Optional.<String>empty() : findRoundingTo(row.sku());
      errors.add(
          row.line(),
          "sku %s looks like %s in scientific notation.%s"
              .formatted(
                  quote(row.sku()), original.map(ImportErrors::quote).orElse("a number"), FIX));
    }
  }

  /** Among digits of one length, the order of text is the order of numbers. */
  private Optional<String> findRoundingTo(String scientific) {
    var rounded = new BigDecimal(scientific.replace(',', '.'));
    var half = BigDecimal.valueOf(5, rounded.scale() + 1);
    return jdbc.sql(
            """
            SELECT sku FROM products
            WHERE sku >= ? AND sku < ? AND length(sku) = ? AND sku ~ '^[0-9]+$'
            ORDER BY sku LIMIT 1""")
        .params(
            rounded.subtract(half).max(firstOfItsLength(rounded)).toPlainString(),
            rounded.add(half).toPlainString(),
            rounded.precision() - rounded.scale())
        .query(String.class)
        .optional();
  }

  private static BigDecimal firstOfItsLength(BigDecimal number) {
    return BigDecimal.ONE.scaleByPowerOfTen(number.precision() - number.scale() - 1);
  }
}
