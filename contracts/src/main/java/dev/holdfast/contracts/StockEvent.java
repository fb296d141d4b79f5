package dev.holdfast.contracts;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What inventory-service publishes. */
public sealed interface StockEvent extends Event {

  /**
   * Every line is held and priced. It repeats what coupon-service needs of the order, which
   * therefore has nothing to join.
   */
  record StockReserved(
      UUID orderId,
      int version,
      String customerId,
      String currency,
      List<PricedItem> lines,
      @Nullable UUID couponId,
      @Nullable String couponCode,
      Instant placedAt)
      implements StockEvent {

    public boolean namesCoupon() {
      return couponId != null || couponCode != null;
    }
  }

  /** Inventory refused the order, and holds nothing for it. */
  record StockRejected(UUID orderId, int version, Rejection reason, @Nullable String sku)
      implements StockEvent {}

  /**
   * Nothing is held for the order, and nothing will be.
   *
   * @param reason the coupon's refusal, if that is what released the stock
   */
  record StockReleased(UUID orderId, int version, @Nullable Rejection reason)
      implements StockEvent {}

  /** Every shipment and return up to this version is in the stock figures. */
  record StockMoved(UUID orderId, int version) implements StockEvent {}
}
