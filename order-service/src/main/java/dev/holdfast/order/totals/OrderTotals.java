package dev.holdfast.order.totals;

import dev.holdfast.contracts.OrderStatus;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All orders in a few figures.
 *
 * @param byStatus how many have each status now
 * @param outcomes how many were ever PLACED, and how many ever reached each later status
 * @param rejections how many were ever rejected, by reason
 */
public record OrderTotals(
    Map<OrderStatus, Long> byStatus,
    Map<String, Long> outcomes,
    Map<String, Long> rejections,
    Latency decisionLatency,
    Unsettled unsettled,
    List<RefundsDue> refundsDue) {

  /** The time from placing to the saga's decision, of all orders that ever had one. */
  public record Latency(long count, long sumMillis, List<Bucket> buckets) {}

  /**
   * The decisions that took longer than the bucket before allows, and at most so long.
   *
   * @param upToMillis null for the last bucket
   */
  public record Bucket(@Nullable Integer upToMillis, long count) {}

  /** The orders that wait for another service, and the one that has waited longest. */
  public record Unsettled(
      long count, @Nullable UUID oldestOrderId, @Nullable Long oldestAgeMillis) {}

  /** The refunds in one currency that have yet to be paid. */
  public record RefundsDue(String currency, long count, BigInteger amount) {}
}
