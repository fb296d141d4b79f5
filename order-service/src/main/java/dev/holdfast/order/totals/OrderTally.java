package dev.holdfast.order.totals;

import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Refund;
import dev.holdfast.order.model.Order;
import dev.holdfast.platform.tally.Tally;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What one batch changes in the {@link OrderTotals}, and the names that they are stored by. */
public final class OrderTally {
  static final String STATUS = "status.";
  static final String OUTCOME = "outcome.";
  static final String REJECTION = "rejection.";
  static final String UNSETTLED = "unsettled";
  static final String REFUNDS_DUE = "refunds-due.";
  static final String AMOUNT_DUE = "amount-due.";
  static final String DECISION_MILLIS = "decision-millis";
  static final String DECIDED_WITHIN = "decided-within.";
  static final String DECIDED_LATER = "decided-later";

  static final List<String> OUTCOMES =
      Stream.of(OrderStatus.values()).map(OrderTally::outcome).toList();
  static final List<Integer> BUCKET_MILLIS =
      List.of(5, 10, 20, 35, 50, 75, 100, 150, 250, 500, 1000, 2500, 5000, 10_000);

  final Tally sums = new Tally();
  final List<Long> decisionMillis = new ArrayList<>();

  /** A new order, which is pending or was refused at the door. */
  public void placed(Order order) {
    count(order, 1);
    if (order.status() != OrderStatus.PENDING) sums.add(OUTCOME + outcome(OrderStatus.PENDING), 1);
    reached(order);
  }

  public void changed(Order before, Order after, Instant now) {
    count(before, -1);
    count(after, 1);
    if (after.status() == before.status()) return;
    reached(after);
    if (before.status() == OrderStatus.PENDING && after.status() != OrderStatus.CANCELLED) {
      // Another replica's clock may be ahead.
      decided(Math.max(0, now.toEpochMilli() - after.terms().createdAt().toEpochMilli()));
    }
  }

  private void count(Order order, int sign) {
    sums.add(STATUS + order.status(), sign);
    if (!order.settled()) sums.add(UNSETTLED, sign);
    for (var refund : order.account().refunds()) {
      if (refund.status() != Refund.Status.DUE) continue;
      sums.add(REFUNDS_DUE + refund.currency(), sign);
      sums.add(AMOUNT_DUE + refund.currency(), sign * refund.amount());
    }
  }

  private void reached(Order order) {
    sums.add(OUTCOME + outcome(order.status()), 1);
    if (order.status() == OrderStatus.REJECTED) sums.add(REJECTION + order.stage().reason(), 1);
  }

  private void decided(long millis) {
    decisionMillis.add(millis);
    sums.add(DECISION_MILLIS, millis).add(bucketOf(millis), 1);
  }

  private static String bucketOf(long millis) {
    for (int bound : BUCKET_MILLIS) {
      if (millis <= bound) return DECIDED_WITHIN + bound;
    }
    return DECIDED_LATER;
  }

  private static String outcome(OrderStatus reached) {
    return reached == OrderStatus.PENDING ? "PLACED" : reached.name();
  }
}
