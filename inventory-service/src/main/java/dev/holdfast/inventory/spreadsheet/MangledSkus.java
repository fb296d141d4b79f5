package dev.holdfast.inventory.spreadsheet;

import static dev.holdfast.inventory.spreadsheet.ImportErrors.quote;

import dev.holdfast.platform.sql.Columns;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds SKUs that a spreadsheet took for numbers, before they become twins of real products. */
@Repository
class MangledSkus {
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+");
  private static final Pattern SCIENTIFIC = Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d{1,3}");
  private static final String FIX =
      " Format the column as text and restore the SKU, or if it is meant, create it with PUT first.";

  private final JdbcClient jdbc;

  MangledSkus(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  void report(List<Row> newProducts, ImportErrors errors) {
    reportLostZeros(
        newProducts.stream().filter(row -> DIGITS.matcher(row.sku()).matches()).toList(), errors);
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

  private void reportLostZeros(List<Row> numbers, ImportErrors errors) {
    if (numbers.isEmpty()) return;
    var longest = new HashMap<String, String>();
    jdbc.sql(
            "SELECT sku FROM products WHERE sku LIKE '0%' AND ltrim(sku, '0') = ANY(?) ORDER BY length(sku)")
        .param(Columns.texts(numbers.stream().map(row -> withoutZeros(row.sku())).toList()))
        .query(
            row -> {
              longest.put(withoutZeros(row.getString(1)), row.getString(1));
            });
    for (var row : numbers) {
      var original = longest.get(withoutZeros(row.sku()));
      if (original != null && original.length() > row.sku().length()) {
        errors.add(
            row.line(),
            "sku %s looks like %s without its leading zeros.%s"
                .formatted(quote(row.sku()), quote(original), FIX));
      }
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

  private static String withoutZeros(String digits) {
    return LEADING_ZEROS.matcher(digits).replaceFirst("");
  }
}
