package dev.holdfast.order.gathering;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the three services said to one question.
 *
 * @param parts order, inventory and coupon, always in that order
 */
record Gathered(List<Part> parts) {
  /**
   * One service's answer, or why there is none.
   *
   * @param facts as that service's own route under {@code /facts} gives them. Null if it failed.
   * @param observedAt when the facts came, or the source was given up on
   */
  record Part(
      String source,
      Status status,
      @Nullable Object facts,
      @Nullable Reason reason,
      Instant observedAt) {
    static Part success(String source, Object facts, Instant at) {
      return new Part(source, Status.SUCCESS, facts, null, at);
    }

    static Part failed(String source, Reason reason, Instant at) {
      return new Part(source, Status.FAILED, null, reason, at);
    }
  }

  enum Status {
    SUCCESS,
    FAILED
  }

  enum Reason {
    TIMEOUT,
    UNAVAILABLE,
    BUSY,
    CANCELLED
  }
}
