package dev.holdfast.order.model;

import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Rejection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where an order is in its life.
 *
 * @param sku the product that the rejection is about, if it is about one
 * @param expiresAt the end of the hold. It is set when the order is reserved, and never cleared.
 */
public record Stage(
    OrderStatus status,
    @Nullable Rejection reason,
    @Nullable String sku,
    @Nullable Instant expiresAt) {
  static final Stage PENDING = new Stage(OrderStatus.PENDING, null, null, null);

  public static Stage reservedUntil(Instant expiresAt) {
    return new Stage(OrderStatus.RESERVED, null, null, expiresAt);
  }

  public static Stage rejected(Rejection reason, @Nullable String sku) {
    return new Stage(OrderStatus.REJECTED, reason, sku, null);
  }

  public Stage then(OrderStatus next) {
    return new Stage(next, reason, sku, expiresAt);
  }

  public boolean everReserved() {
    return expiresAt != null;
  }
}
