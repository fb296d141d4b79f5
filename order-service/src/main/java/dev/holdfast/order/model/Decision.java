package dev.holdfast.order.model;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.OrderEvent;
import dev.holdfast.contracts.OrderEvent.OrderCancelled;
import dev.holdfast.contracts.OrderEvent.OrderExpired;
import dev.holdfast.contracts.OrderEvent.OrderRefundDue;
import dev.holdfast.contracts.OrderEvent.OrderRejected;
import dev.holdfast.contracts.OrderEvent.OrderReturned;
import dev.holdfast.contracts.OrderEvent.OrderShipped;
import dev.holdfast.platform.problem.Problem;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a decider makes of one order.
 *
 * @param refusal what the caller is told instead of the order. Only a payment both changes the
 *     order and is refused.
 */
public record Decision(Order order, List<OrderEvent> events, @Nullable Problem refusal) {

  /** With no events, and the order as it was, it changes nothing. */
  public static Decision of(Order order, OrderEvent... events) {
    return new Decision(order, List.of(events), null);
  }

  public static Decision refuse(Order order, Problem problem) {
    return of(order).refusing(problem);
  }

  /** A call that does not fit the order's status. */
  public static Decision conflict(Order order, String code) {
    return refuse(order, Problem.conflict(code, "The order is " + order.status() + "."));
  }

  /**
   * Announces the change that the order awaits an answer to. It gives the same event each time, so
   * the sweeper's repeat is a true one.
   */
  public static Decision announceAwaited(Order order) {
    var awaited = requireNonNull(order.awaited());
    var facts = order.atVersion(awaited.version()).facts();
    return of(
        order,
        switch (order.status()) {
          case CANCELLED -> new OrderCancelled(facts);
          case EXPIRED -> new OrderExpired(facts);
          case REJECTED -> new OrderRejected(facts, null, true);
          default ->
              awaited.taken() == null
                  ? new OrderShipped(facts)
                  : new OrderReturned(facts, awaited.taken());
        });
  }

  /** Announces the refund with this id too, if the order has got one. */
  public Decision announcingRefund(UUID refundId) {
    var due =
        order.account().refund(refundId).map(refund -> new OrderRefundDue(order.facts(), refund));
    return new Decision(order, Stream.concat(events.stream(), due.stream()).toList(), refusal);
  }

  /** The order with this decision in its history. An event that is only repeated adds nothing. */
  public Order recorded(Order before, Instant now) {
    var recorded = order;
    if (order.version() > before.version()) {
      for (var event : events) {
        recorded = recorded.after(new Step(Step.Kind.of(event), order.version(), now));
      }
    }
    return before.awaited() != null && order.awaited() == null
        ? recorded.after(new Step(Step.Kind.SETTLED, order.version(), now))
        : recorded;
  }

  public Decision refusing(Problem problem) {
    return new Decision(order, events, problem);
  }
}
