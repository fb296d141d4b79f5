package dev.holdfast.order.api;

import dev.holdfast.order.model.Order;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Scope;
import org.jspecify.annotations.Nullable;

/** Who may see whose orders. */
public final class Access {
  private static final Scope[] READERS = {Scope.PAYMENTS, Scope.WAREHOUSE, Scope.MONITOR};

  private Access() {}

  public static boolean mayRead(Caller caller, Order order) {
    return caller.actsFor(order.terms().customerId()) || caller.hasAny(READERS);
  }

  /** The one customer whose orders a list shows, or null for everyone's. */
  public static @Nullable String customerFilter(Caller caller, @Nullable String asked) {
    return caller.customerFilter(asked, READERS);
  }
}
