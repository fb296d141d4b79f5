package dev.holdfast.inventory.spreadsheet;

import static dev.holdfast.inventory.spreadsheet.Column.ACTIVE;
import static dev.holdfast.inventory.spreadsheet.Column.CURRENCY;
import static dev.holdfast.inventory.spreadsheet.Column.MAX_PER_CUSTOMER;
import static dev.holdfast.inventory.spreadsheet.Column.NAME;
import static dev.holdfast.inventory.spreadsheet.Column.ON_HAND;
import static dev.holdfast.inventory.spreadsheet.Column.PRICE;
import static dev.holdfast.inventory.spreadsheet.Column.SALE_STARTS_AT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.inventory.spreadsheet.RowDecider.Accepted;
import dev.holdfast.inventory.spreadsheet.RowDecider.Decision;
import dev.holdfast.inventory.spreadsheet.RowDecider.Refused;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RowDeciderTest {
  private static final Instant START = Instant.parse("2027-03-01T10:00:00Z");
  private static final Instant END = Instant.parse("2027-03-02T10:00:00Z");
  private static final ProductDetails STORED =
      new ProductDetails("Mug", "Acme", 900L, "JPY", false, 2, START, END);

  @Test
  void anEmptyCellLeavesTheValueAsItIs() {
    assertThat(decide(STORED, Map.of())).isEqualTo(new Accepted(STORED));
    assertThat(decide(STORED, Map.of(PRICE, "4500", ACTIVE, "Yes")))
        .isEqualTo(
            new Accepted(new ProductDetails("Mug", "Acme", 4500L, "JPY", true, 2, START, END)));
  }

  @Test
  void aNewProductIsActiveUnlessTheRowSaysOtherwise() {
    assertThat(decide(null, Map.of(NAME, "Mug", PRICE, "7.25", CURRENCY, "kwd")))
        .isEqualTo(
            new Accepted(new ProductDetails("Mug", null, 7250L, "KWD", true, null, null, null)));
  }

  @Test
  void aNewProductNeedsANameAPriceAndACurrency() {
    assertThat(decide(null, Map.of(PRICE, "5")))
        .isEqualTo(refused("sku \"MUG\" would be a new product, and lacks: name, currency."));
  }

  @Test
  void theStoredCurrencyLimitsTheDecimals() {
    assertThat(decide(STORED, Map.of(PRICE, "19.99")))
        .isEqualTo(
            refused("price \"19.99\" has too many decimals: write it with no decimals for JPY."));
  }

  @Test
  void anotherCurrencyNeedsAnotherPrice() {
    assertThat(decide(STORED, Map.of(CURRENCY, "jpy"))).isEqualTo(new Accepted(STORED));
    assertThat(decide(STORED, Map.of(CURRENCY, "EUR")))
        .isEqualTo(refused("currency \"EUR\" replaces JPY, so the row needs a price in EUR too."));
  }

  @Test
  void aNewStartIsHeldAgainstTheStoredEnd() {
    assertThat(decide(STORED, Map.of(SALE_STARTS_AT, END.toString())))
        .isEqualTo(
            refused(
                "The sale would start at " + END + " and end at " + END + ": it must end later."));
  }

  @Test
  void everyBadCellIsReportedOnce() {
    var cells =
        Map.of(
            NAME, "x".repeat(201),
            PRICE, "19.99",
            CURRENCY, "EURO",
            ACTIVE, "maybe",
            MAX_PER_CUSTOMER, "4294967297",
            ON_HAND, "-1");

    assertThat(((Refused) decide(STORED, cells)).errors())
        .map(error -> error.substring(0, error.indexOf(' ')))
        .containsExactly("name", "currency", "active", "max_per_customer", "on_hand");
  }

  private static Refused refused(String error) {
    return new Refused(List.of(error));
  }

  private static Decision decide(ProductDetails stored, Map<Column, String> cells) {
    var row =
        Stream.of(Column.values())
            .map(column -> column == Column.SKU ? "MUG" : cells.getOrDefault(column, ""))
            .toList();
    return RowDecider.decide(new Row(2, row), stored, new Prices("."));
  }
}
