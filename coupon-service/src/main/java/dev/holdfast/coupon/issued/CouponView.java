package dev.holdfast.coupon.issued;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.holdfast.coupon.terms.Terms;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An issued coupon as its owner sees it. */
public record CouponView(
    UUID id,
    String code,
    String customerId,
    Status status,
    @Nullable UUID orderId,
    @JsonUnwrapped Terms terms) {

  public enum Status {
    AVAILABLE,
    USED,
    EXPIRED
  }

  public static CouponView of(IssuedCoupon coupon, Terms terms, Instant now) {
    var unusedStatus = terms.expiredAt(now) ? Status.EXPIRED : Status.AVAILABLE;
    return new CouponView(
        coupon.id(),
        coupon.holder().code(),
        coupon.holder().customerId(),
        coupon.orderId() == null ? unusedStatus : Status.USED,
        coupon.orderId(),
        terms);
  }
}
