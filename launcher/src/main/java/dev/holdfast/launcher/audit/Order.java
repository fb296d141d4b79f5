package dev.holdfast.launcher.audit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the audit reads of an order. */
record Order(
    UUID id,
    int version,
    Status status,
    boolean settled,
    @Nullable UUID couponId,
    @Nullable String couponCode,
    @Nullable Long discount,
    List<Line> lines) {

  enum Status {
    PENDING,
    RESERVED,
    CONFIRMED,
    SHIPPED,
    REJECTED,
    EXPIRED,
    CANCELLED
  }

  record Line(String sku, int quantity, int returned, Stock stock) {}

  record Stock(int held, int gone, int back) {}

  Order {
    requireNonNull(id);
    requireNonNull(status);
    lines = List.copyOf(lines);
  }

  /** Whether it is entitled to its stock and its coupon. */
  boolean isLive() {
    return status == Status.RESERVED || status == Status.CONFIRMED || status == Status.SHIPPED;
  }

  boolean namesCoupon() {
    return couponId != null || couponCode != null;
  }
}
