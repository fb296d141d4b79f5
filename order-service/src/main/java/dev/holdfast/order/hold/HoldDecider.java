package dev.holdfast.order.hold;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.OrderEvent.OrderUpdated;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Stage;
import java.time.Instant;

/** What time does to an order. */
public final class HoldDecider {
  private HoldDecider() {}

  /** Times out an undecided order, expires an unpaid one, or repeats what went unanswered. */
  public static Decision sweep(Order order, Instant now) {
    var dueAt = order.dueAt();
    if (dueAt == null || now.isBefore(dueAt)) return Decision.of(order);
    return Decision.announceAwaited(
        switch (order.status()) {
          case PENDING ->
              order.nextVersion().undone(Stage.rejected(Rejection.TIMED_OUT, null), now);
          case RESERVED -> order.nextVersion().undone(order.stage().then(OrderStatus.EXPIRED), now);
          default -> order.awaiting(requireNonNull(order.awaited()).resent(now));
        });
  }

  /** Never shortens a hold. */
  public static Decision extend(Order order, int holdSeconds, Instant now) {
    if (order.status() != OrderStatus.RESERVED)
      return Decision.conflict(order, "ORDER_NOT_RESERVED");
    var until = now.plusSeconds(holdSeconds);
    if (!until.isAfter(requireNonNull(order.stage().expiresAt()))) return Decision.of(order);
    var extended = order.nextVersion().with(Stage.reservedUntil(until));
    return Decision.of(extended, new OrderUpdated(extended.facts(), null, null));
  }
}
