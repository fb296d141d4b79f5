package dev.holdfast.inventory.catalogue;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.apidocs.Default;
import dev.holdfast.platform.input.Check;
import jakarta.persistence.Embeddable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All that the catalogue says of a product.
 *
 * @param price in minor units
 * @param maxPerCustomer the most units that one customer may have held, paid or shipped
 * @param saleEndsAt exclusive
 */
@Embeddable
public record ProductDetails(
    String name,
    @Nullable String brand,
    Long price,
    String currency,
    @Default("true") Boolean active,
    @Nullable Integer maxPerCustomer,
    @Nullable Instant saleStartsAt,
    @Nullable Instant saleEndsAt) {

  public ProductDetails {
    name = checkName("name", name);
    if (brand != null) brand = Check.brand("brand", brand);
    checkPrice("price", price);
    Check.currency("currency", currency);
    active = requireNonNullElse(active, true);
    if (maxPerCustomer != null) checkMaxPerCustomer("maxPerCustomer", maxPerCustomer);
    checkSaleWindow("saleEndsAt", saleStartsAt, saleEndsAt);
  }

  // The rules stand alone too, for a spreadsheet, which gives some fields only and has its own
  // names for them.
  public static String checkName(String field, @Nullable String name) {
    return Check.text(field, Check.normalize(Check.present(field, name)), Limits.NAME_LENGTH);
  }

  public static long checkPrice(String field, @Nullable Long price) {
    return Check.range(field, price, 0, Limits.AMOUNT);
  }

  public static int checkMaxPerCustomer(String field, int units) {
    return Check.range(field, units, 1, Limits.QUANTITY);
  }

  public static void checkSaleWindow(
      String endField, @Nullable Instant start, @Nullable Instant end) {
    Check.that(
        start == null || end == null || end.isAfter(start),
        endField,
        "must be after the start of the sale");
  }

  public boolean onSaleAt(Instant time) {
    return active
        && (saleStartsAt == null || !time.isBefore(saleStartsAt))
        && (saleEndsAt == null || time.isBefore(saleEndsAt));
  }
}
