package dev.holdfast.system.faults;

/** A coupon code. Each takes the same share off the whole order. */
record Campaign(String code, long totalLimit, long perCustomerLimit) {
  static final int PERCENT_OFF = 10;
}
