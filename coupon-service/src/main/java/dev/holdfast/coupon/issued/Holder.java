package dev.holdfast.coupon.issued;

/** One customer, as the holder of coupons of one code. */
public record Holder(String code, String customerId) {}
