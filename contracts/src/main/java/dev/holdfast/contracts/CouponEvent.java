package dev.holdfast.contracts;

import java.util.List;
import java.util.UUID;

/** What coupon-service publishes. */
public sealed interface CouponEvent extends Event {

  /**
   * The order uses the coupon. This repeats the prices, because it may reach order-service before
   * {@code stock.reserved} does.
   *
   * @param discounts one for each of the lines, in their order
   */
  record CouponRedeemed(
      UUID orderId,
      int version,
      UUID couponId,
      String currency,
      List<PricedItem> lines,
      List<Long> discounts)
      implements CouponEvent {}

  /** The coupon does not fit the order. */
  record CouponRejected(UUID orderId, int version, Rejection reason) implements CouponEvent {}

  /** No coupon is used by the order, and none will be. */
  record CouponReleased(UUID orderId, int version) implements CouponEvent {}
}
