package dev.holdfast.contracts;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An order as it stood at one version. The currency and the amounts are null until it is priced.
 *
 * @param couponId the coupon that was named or, once it is known, redeemed
 * @param couponCode the code that was named, if the coupon was named that way
 */
public record OrderFacts(
    UUID orderId,
    int version,
    String customerId,
    OrderStatus status,
    @Nullable Rejection reason,
    @Nullable String reference,
    Map<String, String> metadata,
    @Nullable String currency,
    @Nullable Long subtotal,
    @Nullable Long discount,
    List<Charge> charges,
    @Nullable Long total,
    @Nullable UUID couponId,
    @Nullable String couponCode,
    List<OrderLine> lines,
    Instant createdAt,
    @Nullable Instant expiresAt) {

  public boolean namesCoupon() {
    return couponId != null || couponCode != null;
  }
}
