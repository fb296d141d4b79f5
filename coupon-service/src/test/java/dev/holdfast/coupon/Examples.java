package dev.holdfast.coupon;

import dev.holdfast.contracts.PricedItem;
import dev.holdfast.coupon.issued.Campaign;
import dev.holdfast.coupon.issued.CouponBook;
import dev.holdfast.coupon.terms.Terms;
import dev.holdfast.platform.Json;
import java.time.Instant;
import java.util.Map;

/** The values that the rules are told with. */
public final class Examples {
  public static final String CODE = "WINTER";
  public static final Instant TEN = Instant.parse("2027-03-01T10:00:00Z");
  public static final Instant NOON = Instant.parse("2027-03-01T12:00:00Z");
  public static final Instant MORNING = TEN.plusSeconds(60);
  public static final Terms TENTH_OFF_FROM_TEN_TO_NOON =
      terms("{'percentOff': 10, 'startsAt': '%s', 'expiresAt': '%s'}".formatted(TEN, NOON));

  private Examples() {}

  /** Reads JSON that is written with single quotes. */
  public static Terms terms(String json) {
    return Json.MAPPER.readValue(json.replace('\'', '"'), Terms.class);
  }

  public static PricedItem line(String sku, long price) {
    return line(sku, null, price);
  }

  public static PricedItem line(String sku, String brand, long price) {
    return new PricedItem(sku, "A product", brand, 1, price);
  }

  /** A book with one campaign, {@link #CODE}, of which nothing is claimed yet. */
  public static CouponBook book(Terms terms, Long totalLimit, long perCustomerLimit) {
    var campaign = new Campaign(1, totalLimit, perCustomerLimit, false, 0);
    return new CouponBook(Map.of(CODE, campaign), Map.of(1L, terms), Map.of(), Map.of());
  }
}
