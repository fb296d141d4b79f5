package dev.holdfast.platform;

import java.time.Duration;

/** The time that is left for an answer, handed down to everything that works on it. */
public record Budget(long deadlineNanos) {
  /** Hands it to another service. */
  public static final String HEADER = "Budget-Millis";

  public static Budget of(Duration time) {
    return new Budget(System.nanoTime() + time.toNanos());
  }

  /** Rounded up, and never 0, which many a time limit takes to mean none. */
  public long millisLeft() {
    return Math.max(1, Math.ceilDiv(nanosLeft(), 1_000_000));
  }

  public boolean isSpent() {
    return nanosLeft() <= 0;
  }

  /** A share of what is left, for a step that must leave time for others. */
  public Budget share(double fraction) {
    return of(Duration.ofNanos((long) (nanosLeft() * fraction)));
  }

  private long nanosLeft() {
    return deadlineNanos - System.nanoTime();
  }
}
