package dev.holdfast.order.model;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What was fixed when the order was placed.
 *
 * @param holdSeconds how long stock is held, counted from the decision
 * @param decideBy when an order that is still undecided times out
 */
public record Terms(
    String customerId,
    @Nullable UUID couponId,
    @Nullable String couponCode,
    @Nullable Long expectedTotal,
    int holdSeconds,
    @Nullable String reference,
    Map<String, String> metadata,
    Instant createdAt,
    Instant decideBy) {

  public static final int LONGEST_HOLD_SECONDS = 30 * 24 * 60 * 60;

  public boolean namesCoupon() {
    return couponId != null || couponCode != null;
  }
}
