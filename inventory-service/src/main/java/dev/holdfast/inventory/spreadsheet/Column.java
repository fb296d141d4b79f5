package dev.holdfast.inventory.spreadsheet;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns that an import reads, in the order in which an export writes them. */
enum Column {
  SKU,
  NAME,
  BRAND,
  PRICE,
  CURRENCY,
  ACTIVE,
  MAX_PER_CUSTOMER,
  SALE_STARTS_AT,
  SALE_ENDS_AT,
  ON_HAND;

  private static final Pattern FILLER = Pattern.compile("[\\s_\"*:.\\p{Pd}\\p{Cf}]");

  private final String title = name().toLowerCase(Locale.ROOT);
  private final String letters = name().replace("_", "");

  String title() {
    return title;
  }

  @SuppressWarnings("EnumOrdinal") // No row outlives its import.
  int index() {
    return ordinal();
  }

  /** Reads {@code On Hand}, {@code on-hand} and {@code onHand} alike. */
  static Optional<Column> titled(String title) {
    var letters = FILLER.matcher(Normalizer.normalize(title, Normalizer.Form.NFKC)).replaceAll("");
    return Stream.of(values()).filter(column -> column.letters.equalsIgnoreCase(letters)).findAny();
  }
}
