package dev.holdfast.coupon.claim;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.coupon.issued.CouponBook;
import dev.holdfast.coupon.issued.IssuedCoupon;
import dev.holdfast.coupon.issued.Issuer;
import dev.holdfast.coupon.template.TemplateProblems;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;

/** First come, first served. */
final class ClaimDecider {
  /** The book after the batch, and one outcome for each of its claims. */
  record Decision(CouponBook book, List<Outcome<IssuedCoupon>> outcomes) {}

  private ClaimDecider() {}

  static Decision decide(CouponBook book, List<Claim> batch, Supplier<UUID> ids) {
    var issuer = new Issuer(book);
    var outcomes = new ArrayList<Outcome<IssuedCoupon>>();
    for (var claim : batch) {
      var refusal = issuer.refusalToClaim(claim.holder(), claim.madeAt());
      outcomes.add(
          refusal.isPresent()
              ? Outcome.refused(problem(refusal.get()))
              : Outcome.done(issuer.issue(ids.get(), claim.holder(), null)));
    }
    return new Decision(issuer.close(), outcomes);
  }

  private static Problem problem(Rejection refusal) {
    return refusal == Rejection.COUPON_NOT_FOUND
        ? TemplateProblems.NOT_FOUND
        : Problem.conflict(refusal);
  }
}
