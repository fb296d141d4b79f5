package dev.holdfast.order.totals;

import static dev.holdfast.order.totals.OrderTally.AMOUNT_DUE;
import static dev.holdfast.order.totals.OrderTally.BUCKET_MILLIS;
import static dev.holdfast.order.totals.OrderTally.DECIDED_LATER;
import static dev.holdfast.order.totals.OrderTally.DECIDED_WITHIN;
import static dev.holdfast.order.totals.OrderTally.DECISION_MILLIS;
import static dev.holdfast.order.totals.OrderTally.OUTCOME;
import static dev.holdfast.order.totals.OrderTally.OUTCOMES;
import static dev.holdfast.order.totals.OrderTally.REFUNDS_DUE;
import static dev.holdfast.order.totals.OrderTally.REJECTION;
import static dev.holdfast.order.totals.OrderTally.STATUS;
import static dev.holdfast.order.totals.OrderTally.UNSETTLED;
import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.order.totals.OrderTotals.Bucket;
import dev.holdfast.order.totals.OrderTotals.Latency;
import dev.holdfast.order.totals.OrderTotals.RefundsDue;
import dev.holdfast.order.totals.OrderTotals.Unsettled;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.tally.Tallies;
import dev.holdfast.platform.tally.Tally;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Keeps the {@link OrderTotals}. */
@Component
public class OrderTallies {
  private final Tallies tallies;
  private final OrderMeters meters;
  private final JdbcClient jdbc;
  private final Clock clock;

  OrderTallies(Tallies tallies, OrderMeters meters, JdbcClient jdbc, Clock clock) {
    this.tallies = tallies;
    this.meters = meters;
    this.jdbc = jdbc;
    this.clock = clock;
  }

  /** Counts in the caller's transaction, so a batch that is tried twice counts once. */
  public void add(OrderTally batch) {
    tallies.add(batch.sums);
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            meters.record(batch);
          }
        });
  }

  public OrderTotals read() {
    var sums = tallies.read();
    var byStatus = new EnumMap<OrderStatus, Long>(OrderStatus.class);
    for (var status : OrderStatus.values()) byStatus.put(status, sums.count(STATUS + status));
    var outcomes = new LinkedHashMap<String, Long>();
    for (var outcome : OUTCOMES) outcomes.put(outcome, sums.count(OUTCOME + outcome));
    return new OrderTotals(
        byStatus,
        outcomes,
        sums.countsUnder(REJECTION),
        latency(sums),
        unsettled(sums.count(UNSETTLED)),
        refundsDue(sums));
  }

  private static Latency latency(Tally sums) {
    var buckets = new ArrayList<Bucket>();
    for (int bound : BUCKET_MILLIS)
      buckets.add(new Bucket(bound, sums.count(DECIDED_WITHIN + bound)));
    buckets.add(new Bucket(null, sums.count(DECIDED_LATER)));
    long count = buckets.stream().mapToLong(Bucket::count).sum();
    return new Latency(count, sums.count(DECISION_MILLIS), buckets);
  }

  /** An order that is still among the arrivals is too young to be named. */
  private Unsettled unsettled(long count) {
    return jdbc.sql(
            "SELECT id, unsettled_since FROM orders WHERE unsettled_since IS NOT NULL ORDER BY unsettled_since LIMIT 1")
        .query(
            (row, n) -> {
              var since = requireNonNull(Columns.instant(row, "unsettled_since"));
              long age = Math.max(0, clock.millis() - since.toEpochMilli());
              return new Unsettled(count, row.getObject("id", UUID.class), age);
            })
        .optional()
        .orElse(new Unsettled(count, null, null));
  }

  private static List<RefundsDue> refundsDue(Tally sums) {
    return sums.countsUnder(REFUNDS_DUE).entrySet().stream()
        .map(
            due ->
                new RefundsDue(due.getKey(), due.getValue(), sums.sum(AMOUNT_DUE + due.getKey())))
        .toList();
  }
}
