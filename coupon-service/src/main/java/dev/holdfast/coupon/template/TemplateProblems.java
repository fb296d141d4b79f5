package dev.holdfast.coupon.template;

import dev.holdfast.platform.problem.Problem;

/** The refusals of the routes under {@code /coupons}. */
public final class TemplateProblems {
  public static final Problem NOT_FOUND =
      Problem.notFound("COUPON_NOT_FOUND", "No coupon has this code.");
  static final Problem CODE_TAKEN =
      Problem.conflict("COUPON_CODE_TAKEN", "A coupon has this code, or had it and was deleted.");

  private TemplateProblems() {}
}
