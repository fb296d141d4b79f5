package dev.holdfast.inventory.spreadsheet;

import dev.holdfast.contracts.Limits;
import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.platform.input.InvalidField;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Converts between a file's major units and the catalogue's minor ones.
 *
 * @param decimalMark the mark that all the file's prices use, or empty if that is in doubt. It
 *     settles {@code 7.250} in a currency with three decimals, and nothing else.
 */
record Prices(String decimalMark) {
  private static final String FIELD = Column.PRICE.title();
  private static final Pattern UNIT =
      Pattern.compile(
          "^([A-Z]{0,3}\\p{Sc}|[A-Z]{3})\\p{Zs}?|\\p{Zs}?([A-Z]{0,3}\\p{Sc}|[A-Z]{3})$");

  /** A comma counts as the decimal mark only between semicolons, where spreadsheets write it so. */
  static Prices inFile(char separator, boolean hasDecimalPoints, boolean hasDecimalCommas) {
    if (!hasDecimalCommas) return new Prices(".");
    return new Prices(separator == ';' && !hasDecimalPoints ? "," : "");
  }

  /** Whether this mark stands once in the cell, after any other. */
  static boolean hasDecimalMark(String cell, char mark) {
    int last = Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
    return last >= 0 && cell.indexOf(mark) == last;
  }

  static String format(long minorUnits, String currency) {
    int decimals = Currency.getInstance(currency).getDefaultFractionDigits();
    return BigDecimal.valueOf(minorUnits, decimals).toPlainString();
  }

  /** What can be checked while the currency is unknown. */
  static TypedNumber number(String cell) {
    return TypedNumber.parse(FIELD, isBare(cell) ? cell : UNIT.matcher(cell).replaceFirst(""));
  }

  long toMinorUnits(String cell, String currencyCode) {
    var currency = Currency.getInstance(currencyCode);
    int decimals = currency.getDefaultFractionDigits();
    var number = number(cell);
    checkUnit(cell, currency);
    if (number.ambiguous() && decimals < 3) {
      throw number.ambiguity(
          FIELD, "write it without a thousands separator, and with " + allowed(currency));
    }
    if (number.ambiguous() && !number.decimalMark().equals(decimalMark)) {
      throw number.ambiguity(
          FIELD, "write all prices with a decimal point and no thousands separator");
    }
    if (!number.fits(decimals)) {
      throw new InvalidField(FIELD, "has too many decimals: write it with " + allowed(currency));
    }
    try {
      return ProductDetails.checkPrice(FIELD, number.scaled(decimals));
    } catch (InvalidField inMinorUnits) {
      throw new InvalidField(FIELD, "must be from 0 to " + format(Limits.AMOUNT, currencyCode));
    }
  }

  /**
   * A cell that is formatted as money is saved with its sign, such as {@code $} for {@code CA$}.
   */
  private static void checkUnit(String cell, Currency currency) {
    if (isBare(cell)) return;
    var found = UNIT.matcher(cell);
    if (!found.find()) return;
    var unit = found.group(found.group(1) != null ? 1 : 2);
    if (!unit.equals(currency.getCurrencyCode()) && !currency.getSymbol(Locale.US).endsWith(unit)) {
      throw new InvalidField(
          FIELD, "has " + unit + " though the currency is " + currency + ": write only the number");
    }
  }

  private static boolean isBare(String cell) {
    return Character.isDigit(cell.charAt(0)) && Character.isDigit(cell.charAt(cell.length() - 1));
  }

  private static String allowed(Currency currency) {
    int decimals = currency.getDefaultFractionDigits();
    return (decimals == 0 ? "no" : "at most " + decimals) + " decimals for " + currency;
  }
}
