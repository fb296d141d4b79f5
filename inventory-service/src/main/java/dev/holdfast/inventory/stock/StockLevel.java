package dev.holdfast.inventory.stock;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A product's counters.
 *
 * @param reserved units that are held, or paid and not shipped
 * @param countedAt when the shelf was last counted, if ever
 */
public record StockLevel(long onHand, long reserved, @Nullable Instant countedAt) {
  public long available() {
    return Math.max(0, onHand - reserved);
  }

  public long shortfall() {
    return Math.max(0, reserved - onHand);
  }

  /** Whether the last count has already seen what happened on the shelf at this time. */
  public boolean countIncludes(Instant time) {
    return countedAt != null && !time.isAfter(countedAt);
  }

  public StockLevel after(Movement movement) {
    return new StockLevel(
        onHand + movement.onHandDelta(),
        reserved + movement.reservedDelta(),
        movement.kind() == Movement.Kind.COUNT ? movement.at() : countedAt);
  }
}
