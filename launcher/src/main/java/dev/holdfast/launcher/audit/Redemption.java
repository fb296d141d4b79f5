package dev.holdfast.launcher.audit;

import static java.util.Objects.requireNonNull;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What coupon-service says that it did for an order. */
record Redemption(UUID orderId, Status status, @Nullable UUID couponId, @Nullable Long discount) {
  enum Status {
    REDEEMED,
    REJECTED,
    RELEASED
  }

  Redemption {
    requireNonNull(orderId);
    requireNonNull(status);
  }
}
