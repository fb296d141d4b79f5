package dev.holdfast.launcher.audit;

/**
 * A broken promise.
 *
 * @param subject the order, SKU or coupon that it is about
 */
record Violation(String rule, String subject, String detail) {}
