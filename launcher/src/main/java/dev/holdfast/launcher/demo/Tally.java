package dev.holdfast.launcher.demo;

import java.util.EnumMap;
import java.util.Map;

/** Counts what the buyers were told. Threads may share it. */
final class Tally {
  enum Told {
    COUPON_CLAIMED,
    CLAIM_TOO_LATE,
    CODE_TOO_LATE,
    SOLD_OUT,
    HELD,
    CANCELLED,
    EXPIRED,
    PAID,
    PAID_WITH_COUPON,
    PAID_WITH_CODE
  }

  private final Map<Told, Long> counts = new EnumMap<>(Told.class);

  synchronized void add(Told answer) {
    counts.merge(answer, 1L, Long::sum);
  }

  synchronized long of(Told answer) {
    return counts.getOrDefault(answer, 0L);
  }
}
