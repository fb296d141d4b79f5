package dev.holdfast.coupon.terms;

import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.Rejection;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;

/**
 * What a coupon takes off, and when. Exactly one of {@code percentOff} and {@code amountOff} is
 * set. Any other null is a condition that this coupon does not have.
 */
public record Terms(
    @Nullable BigDecimal percentOff,
    @Nullable Long amountOff,
    @Nullable String currency,
    @Nullable Long maxDiscount,
    @Nullable Long minOrderAmount,
    @Nullable Instant startsAt,
    @Nullable Instant expiresAt,
    @JsonDeserialize(as = LinkedHashSet.class) @Nullable Set<String> skus,
    @JsonDeserialize(as = LinkedHashSet.class) @Nullable Set<String> brands) {

  /** The first instant at which the coupon is no longer valid. */
  public Instant end() {
    return expiresAt == null ? Instant.MAX : expiresAt;
  }

  public boolean expiredAt(Instant time) {
    return !time.isBefore(end());
  }

  /** Why the coupon can be neither claimed nor used at this time. */
  public Optional<Rejection> refusalAt(Instant time) {
    if (startsAt != null && time.isBefore(startsAt)) {
      return Optional.of(Rejection.COUPON_NOT_STARTED);
    }
    return expiredAt(time) ? Optional.of(Rejection.COUPON_EXPIRED) : Optional.empty();
  }

  /** Why the coupon does not fit an order of these lines. */
  public Optional<Rejection> refusalOf(String orderCurrency, List<PricedItem> lines) {
    boolean otherCurrency = currency != null && !currency.equals(orderCurrency);
    if (otherCurrency || lines.stream().noneMatch(this::covers)) {
      return Optional.of(Rejection.COUPON_NOT_APPLICABLE);
    }
    if (minOrderAmount != null
        && lines.stream().mapToLong(PricedItem::subtotal).sum() < minOrderAmount) {
      return Optional.of(Rejection.COUPON_MINIMUM_NOT_MET);
    }
    return Optional.empty();
  }

  /** A line is eligible if either list names it, or if there is no list. */
  boolean covers(PricedItem line) {
    if (skus == null && brands == null) return true;
    return (skus != null && skus.contains(line.sku()))
        || (brands != null && line.brand() != null && brands.contains(line.brand()));
  }

  /** How many SKUs and brands are listed, which is all that can make terms large. */
  int listed() {
    return (skus == null ? 0 : skus.size()) + (brands == null ? 0 : brands.size());
  }
}
