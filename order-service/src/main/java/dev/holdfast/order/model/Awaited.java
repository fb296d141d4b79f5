package dev.holdfast.order.model;

import dev.holdfast.contracts.Return;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A change that other services must still apply. A later one replaces it, since its running totals
 * include this one's.
 *
 * @param version only an answer at or above it counts
 * @param taken the return that the change was, if it was one
 */
public record Awaited(
    int version,
    boolean inventory,
    boolean coupon,
    @Nullable Return taken,
    Instant since,
    Instant resendAt) {
  private static final Duration FIRST_PATIENCE = Duration.ofSeconds(20);
  private static final Duration MOST_PATIENCE = Duration.ofMinutes(10);

  static Awaited undo(int version, boolean coupon, Instant now) {
    return new Awaited(version, true, coupon, null, now, now.plus(FIRST_PATIENCE));
  }

  public static Awaited move(int version, @Nullable Return taken, Instant now) {
    return new Awaited(version, true, false, taken, now, now.plus(FIRST_PATIENCE));
  }

  /** Null once nobody's answer is outstanding. */
  public @Nullable Awaited answeredByInventory() {
    return coupon ? new Awaited(version, false, true, taken, since, resendAt) : null;
  }

  public @Nullable Awaited answeredByCoupon() {
    return inventory ? new Awaited(version, true, false, taken, since, resendAt) : null;
  }

  /** Waits as long again as it has so far, so that a long outage does not flood the topic. */
  public Awaited resent(Instant now) {
    var waited = Duration.between(since, now);
    var patience = waited.compareTo(MOST_PATIENCE) < 0 ? waited : MOST_PATIENCE;
    return new Awaited(version, inventory, coupon, taken, since, now.plus(patience));
  }
}
