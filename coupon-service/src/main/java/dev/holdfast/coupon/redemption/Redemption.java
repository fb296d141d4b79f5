package dev.holdfast.coupon.redemption;

import dev.holdfast.contracts.Rejection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What became of one order's coupon. It is kept for ever, so that no event is applied twice.
 *
 * @param version the highest version of the order that was answered
 * @param couponId null, like {@code discount}, if nothing was ever redeemed
 */
public record Redemption(
    UUID orderId,
    Status status,
    int version,
    @Nullable UUID couponId,
    @Nullable Long discount,
    @Nullable Rejection reason) {

  public enum Status {
    REDEEMED,
    REJECTED,
    RELEASED
  }

  static Redemption redeemed(UUID orderId, int version, UUID couponId, long discount) {
    return new Redemption(orderId, Status.REDEEMED, version, couponId, discount, null);
  }

  static Redemption rejected(UUID orderId, int version, Rejection reason) {
    return new Redemption(orderId, Status.REJECTED, version, null, null, reason);
  }

  /** For an undo that came before its order, whose late redeem must then take nothing. */
  static Redemption marker(UUID orderId, int version) {
    return new Redemption(orderId, Status.RELEASED, version, null, null, null);
  }

  /** The coupon that the order is using now, if any. */
  @Nullable UUID heldCoupon() {
    return status == Status.REDEEMED ? couponId : null;
  }

  Redemption undoneAt(int orderVersion) {
    var closed = status == Status.REDEEMED ? Status.RELEASED : status;
    return new Redemption(
        orderId, closed, Math.max(version, orderVersion), couponId, discount, reason);
  }
}
