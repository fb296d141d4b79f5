package dev.holdfast.coupon.issued;

import org.jspecify.annotations.Nullable;

/**
 * A template as a claim sees it.
 *
 * @param revision of the terms that a coupon claimed now would get
 * @param claimed may be above {@code totalLimit}, if that was lowered
 */
public record Campaign(
    long revision,
    @Nullable Long totalLimit,
    long perCustomerLimit,
    boolean deleted,
    long claimed) {

  boolean soldOut() {
    return totalLimit != null && claimed >= totalLimit;
  }

  Campaign plus(int claims) {
    return new Campaign(revision, totalLimit, perCustomerLimit, deleted, claimed + claims);
  }
}
