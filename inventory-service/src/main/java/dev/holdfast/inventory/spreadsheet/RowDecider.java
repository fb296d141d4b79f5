package dev.holdfast.inventory.spreadsheet;

import static dev.holdfast.inventory.spreadsheet.Column.ACTIVE;
import static dev.holdfast.inventory.spreadsheet.Column.BRAND;
import static dev.holdfast.inventory.spreadsheet.Column.CURRENCY;
import static dev.holdfast.inventory.spreadsheet.Column.MAX_PER_CUSTOMER;
import static dev.holdfast.inventory.spreadsheet.Column.NAME;
import static dev.holdfast.inventory.spreadsheet.Column.ON_HAND;
import static dev.holdfast.inventory.spreadsheet.Column.PRICE;
import static dev.holdfast.inventory.spreadsheet.Column.SALE_ENDS_AT;
import static dev.holdfast.inventory.spreadsheet.Column.SALE_STARTS_AT;
import static dev.holdfast.inventory.spreadsheet.ImportErrors.quote;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.inventory.stock.StockCounts;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.input.InvalidField;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays one row over the stored product, and finds all that is wrong with the result. */
final class RowDecider {
  sealed interface Decision {}

  record Accepted(ProductDetails product) implements Decision {}

  record Refused(List<String> errors) implements Decision {}

  // A spreadsheet saves TRUE and FALSE in its own language.
  private static final Set<String> YES =
      Set.of("true", "yes", "y", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar");
  private static final Set<String> NO =
      Set.of("false", "no", "n", "0", "falsch", "faux", "falso", "onwaar");

  private final Row row;
  private final @Nullable ProductDetails stored;
  private final List<String> errors = new ArrayList<>();

  private RowDecider(Row row, @Nullable ProductDetails stored) {
    this.row = row;
    this.stored = stored;
  }

  static Decision decide(Row row, @Nullable ProductDetails stored, Prices prices) {
    return new RowDecider(row, stored).decide(prices);
  }

  static long onHand(String field, String cell) {
    return StockCounts.checkOnHand(field, TypedNumber.parse(field, cell).toWhole(field));
  }

  private Decision decide(Prices prices) {
    if (stored == null) requireWhatANewProductNeeds();
    var name = merge(NAME, ProductDetails::checkName, ProductDetails::name);
    var brand = merge(BRAND, Check::brand, ProductDetails::brand);
    var currency = merge(CURRENCY, RowDecider::currency, ProductDetails::currency);
    var price = price(prices, currency);
    var active = merge(ACTIVE, RowDecider::flag, ProductDetails::active);
    var limit = merge(MAX_PER_CUSTOMER, RowDecider::limit, ProductDetails::maxPerCustomer);
    var start = merge(SALE_STARTS_AT, Times::parse, ProductDetails::saleStartsAt);
    var end = merge(SALE_ENDS_AT, Times::parse, ProductDetails::saleEndsAt);
    checkSaleWindow(start, end);
    read(ON_HAND, RowDecider::onHand);

    if (!errors.isEmpty()) return new Refused(errors);
    return new Accepted(
        new ProductDetails(
            requireNonNull(name),
            brand,
            requireNonNull(price),
            requireNonNull(currency),
            requireNonNullElse(active, true),
            limit,
            start,
            end));
  }

  private void requireWhatANewProductNeeds() {
    if (row.has(NAME) && row.has(PRICE) && row.has(CURRENCY)) return;
    var missing =
        Stream.of(NAME, PRICE, CURRENCY).filter(column -> !row.has(column)).map(Column::title);
    errors.add(
        "sku %s would be a new product, and lacks: %s."
            .formatted(quote(row.sku()), missing.collect(joining(", "))));
  }

  private @Nullable Long price(Prices prices, @Nullable String currency) {
    if (currency == null) {
      read(PRICE, (field, cell) -> Prices.number(cell));
      return null;
    }
    if (stored != null && !row.has(PRICE) && !currency.equals(stored.currency())) {
      errors.add(
          "currency %s replaces %s, so the row needs a price in %s too."
              .formatted(quote(row.cell(CURRENCY)), stored.currency(), currency));
    }
    return merge(
        PRICE, (field, cell) -> prices.toMinorUnits(cell, currency), ProductDetails::price);
  }

  private void checkSaleWindow(@Nullable Instant start, @Nullable Instant end) {
    try {
      ProductDetails.checkSaleWindow(SALE_ENDS_AT.title(), start, end);
    } catch (InvalidField invalid) {
      errors.add(
          "The sale would start at %s and end at %s: it must end later.".formatted(start, end));
    }
  }

  /** The cell's value, or the stored one if the cell is empty. Null if the cell is wrong. */
  private <T> @Nullable T merge(
      Column column,
      BiFunction<String, String, T> parser,
      Function<ProductDetails, @Nullable T> old) {
    return row.has(column) || stored == null ? read(column, parser) : old.apply(stored);
  }

  private <T> @Nullable T read(Column column, BiFunction<String, String, T> parser) {
    if (!row.has(column)) return null;
    try {
      return parser.apply(column.title(), row.cell(column));
    } catch (InvalidField invalid) {
      errors.add(ImportErrors.describe(invalid, row.cell(column)));
      return null;
    }
  }

  private static String currency(String field, String cell) {
    return Check.currency(field, cell.toUpperCase(Locale.ROOT));
  }

  private static boolean flag(String field, String cell) {
    var word = cell.toLowerCase(Locale.ROOT);
    Check.that(YES.contains(word) || NO.contains(word), field, "must be true, false, yes or no");
    return YES.contains(word);
  }

  private static int limit(String field, String cell) {
    long units = TypedNumber.parse(field, cell).toWhole(field);
    return ProductDetails.checkMaxPerCustomer(field, Math.clamp(units, 0, Integer.MAX_VALUE));
  }
}
