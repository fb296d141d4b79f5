package dev.holdfast.launcher.audit;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What each of the three services has under one order id, if anything. */
record Dossier(
    UUID orderId,
    @Nullable Order order,
    @Nullable Reservation reservation,
    @Nullable Redemption redemption) {

  /** Until then, the services may differ for good reason. */
  boolean isSettled() {
    return order == null || order.settled();
  }
}
