package dev.holdfast.contracts;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a line's units are, as running totals rather than steps. Whoever applies the difference to
 * the last totals that it saw can take an order's events late, twice or out of order.
 *
 * @param held units still reserved
 * @param gone units that have left the shelf, shipped or written off
 * @param back units of {@code gone} that have been put back on it
 * @param goneAt when {@code gone} last rose, so that a later stock count is not lowered again
 * @param backAt when {@code back} last rose
 */
public record StockTotals(
    int held, int gone, int back, @Nullable Instant goneAt, @Nullable Instant backAt) {

  public static final StockTotals NONE = holding(0);

  public static StockTotals holding(int units) {
    return new StockTotals(units, 0, 0, null, null);
  }
}
