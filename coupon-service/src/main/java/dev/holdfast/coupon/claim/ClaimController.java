package dev.holdfast.coupon.claim;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.coupon.issued.CouponView;
import dev.holdfast.coupon.issued.Holder;
import dev.holdfast.coupon.issued.IssuedCoupon;
import dev.holdfast.coupon.terms.Revisions;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.apidocs.Rejects;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.web.Direct;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ClaimController {
  record ClaimRequest(@Nullable String customerId) {}

  private final GroupCommit<Claim, IssuedCoupon> claims;
  private final Revisions revisions;
  private final Clock clock;

  ClaimController(GroupCommit<Claim, IssuedCoupon> claims, Revisions revisions, Clock clock) {
    this.claims = claims;
    this.revisions = revisions;
    this.clock = clock;
  }

  /** Claims a coupon. First come, first served. */
  @PostMapping("/coupons/{code}/claims")
  @Direct
  @ResponseStatus(HttpStatus.CREATED)
  @Refuses(status = 403, code = "FORBIDDEN", when = "Only `storefront` may name a `customerId`.")
  @Refuses(status = 404, code = "COUPON_NOT_FOUND", when = "No template has this code.")
  @Rejects({
    Rejection.COUPON_NOT_STARTED,
    Rejection.COUPON_EXPIRED,
    Rejection.COUPON_LIMIT_REACHED,
    Rejection.COUPON_SOLD_OUT
  })
  CouponView claimCoupon(
      Caller caller,
      @PathVariable String code,
      @RequestHeader(name = IdempotencyKey.HEADER, required = false) @Nullable String key,
      @RequestBody(required = false) @Nullable ClaimRequest request) {
    var holder =
        new Holder(
            Check.couponCode("code", code),
            caller.customer(request == null ? null : request.customerId()));
    var claim = new Claim(holder, clock.instant(), key == null ? null : keyOf(holder, key));
    var coupon = claims.submit(claim);
    return CouponView.of(coupon, revisions.get(coupon.revision()), claim.madeAt());
  }

  private static IdempotencyKey keyOf(Holder holder, String header) {
    var path = "/coupons/" + holder.code() + "/claims";
    return IdempotencyKey.of(header, holder.customerId(), path, holder);
  }
}
