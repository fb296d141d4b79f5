package dev.holdfast.coupon.issued;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One customer's coupon, good for one order.
 *
 * @param revision of the terms that it was issued under
 * @param orderId the order that uses it
 * @param claimedByOrder whether that order also claimed it, so that it ends with the order
 */
public record IssuedCoupon(
    UUID id, Holder holder, long revision, @Nullable UUID orderId, boolean claimedByOrder) {

  IssuedCoupon usedBy(@Nullable UUID order) {
    return new IssuedCoupon(id, holder, revision, order, claimedByOrder);
  }
}
