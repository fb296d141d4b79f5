package dev.holdfast.coupon.issued;

import static java.util.Objects.requireNonNull;

import dev.holdfast.coupon.terms.Terms;
import java.util.Map;
import java.util.UUID;

/**
 * The coupons as a value: all of them, or the part that one batch can touch.
 *
 * @param campaigns by code
 * @param terms by revision
 * @param claims how many coupons each holder has, used or not; none if absent
 */
public record CouponBook(
    Map<String, Campaign> campaigns,
    Map<Long, Terms> terms,
    Map<Holder, Long> claims,
    Map<UUID, IssuedCoupon> issued) {

  public Terms termsOf(IssuedCoupon coupon) {
    return requireNonNull(terms.get(coupon.revision()));
  }
}
