package dev.holdfast.inventory.spreadsheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns {@code 0042} into {@code 42}, and {@code 1.10} into {@code 1.1} or {@code 1,1}. */
final class NumberConversion implements Conversion {
  private static final Pattern DECIMAL = Pattern.compile("\\+?(\\d+[.,]?\\d*|[.,]\\d+)");
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([.,]\\d{3})+");
  private static final Pattern SAVED = Pattern.compile("(0|[1-9]\\d*)([.,]\\d*[1-9])?");
  // A spreadsheet turns any further digits into zeros.
  private static final MathContext KEPT = new MathContext(15, RoundingMode.DOWN);

  @Override
  public String noun() {
    return "a number";
  }

  @Override
  public Set<BigDecimal> takenFor(String sku) {
    var values = new HashSet<BigDecimal>();
    if (DECIMAL.matcher(sku).matches()) values.add(valueOf(sku, KEPT));
    if (GROUPED.matcher(sku).matches()) values.add(valueOf(sku.replaceAll("[.,]", ""), KEPT));
    return values;
  }

  @Override
  public Set<BigDecimal> savedAs(String cell) {
    if (!SAVED.matcher(cell).matches()) return Set.of();
    var value = valueOf(cell, MathContext.UNLIMITED);
    return value.precision() <= KEPT.getPrecision() ? Set.of(value) : Set.of();
  }

  private static BigDecimal valueOf(String decimal, MathContext digits) {
    return new BigDecimal(decimal.replace(',', '.'), digits).stripTrailingZeros();
  }
}
