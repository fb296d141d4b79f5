package dev.holdfast.order.cancelling;

import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Refund;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import java.time.Instant;
import java.util.UUID;

/** Whether an order may be cancelled, and what is then owed. */
public final class CancelDecider {
  private CancelDecider() {}

  /**
   * A paid order is cancelled only with {@code refund}, so that a stale notice of a failed payment
   * cannot undo a good one.
   */
  public static Decision cancel(Order order, boolean refund, UUID refundId, Instant now) {
    return switch (order.status()) {
      case PENDING, RESERVED -> undo(order.nextVersion(), now);
      case CONFIRMED ->
          refund
              ? undoPaid(order.nextVersion(), refundId, now)
              : Decision.conflict(order, "ORDER_PAID");
      case SHIPPED -> Decision.conflict(order, "ORDER_SHIPPED");
      case CANCELLED, EXPIRED, REJECTED -> Decision.of(order);
    };
  }

  /** Cancels a confirmed order at its present version, and owes all that is left of its payment. */
  public static Decision undoPaid(Order order, UUID refundId, Instant now) {
    var account = order.account();
    var owing =
        account.owing(
            refundId, account.remaining(), account.accepted(), Refund.Reason.ORDER_CANCELLED);
    return undo(order.with(owing), now).announcingRefund(refundId);
  }

  private static Decision undo(Order order, Instant now) {
    return Decision.announceAwaited(order.undone(order.stage().then(OrderStatus.CANCELLED), now));
  }
}
