package dev.holdfast.system.faults;

/** An order's status as the API names it, in the order of an order's life. */
enum Status {
  PENDING,
  RESERVED,
  CONFIRMED,
  SHIPPED,
  CANCELLED,
  EXPIRED,
  REJECTED;

  /** Whether the order has its units and its coupon. */
  boolean stands() {
    return this == RESERVED || isPaid();
  }

  boolean isPaid() {
    return this == CONFIRMED || this == SHIPPED;
  }

  boolean canBecome(Status later) {
    return later == this
        || switch (this) {
          case PENDING -> true;
          case RESERVED -> later != PENDING && later != REJECTED;
          case CONFIRMED -> later == SHIPPED || later == CANCELLED;
          default -> false;
        };
  }
}
