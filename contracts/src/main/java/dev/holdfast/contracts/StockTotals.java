package dev.holdfast.contracts;

import java.time.Instant;
import java.util.List;

/**
 * Where a line's units are, as running totals rather than steps. Whoever applies the difference to
 * the last totals that it saw can take an order's events late, twice or out of order.
 *
 * @param held units still reserved
 * @param gone units that have left the shelf, shipped or written off
 * @param back units of {@code gone} that have been put back on it
 * @param moves the latest rises of {@code gone} and {@code back}, oldest first: at least those that
 *     inventory has yet to confirm. A stock count may fall between any two of them.
 */
public record StockTotals(int held, int gone, int back, List<Move> moves) {
  public static final StockTotals NONE = holding(0);

  /**
   * Units leaving the shelf or coming back to it.
   *
   * @param total what {@code back} rose to for a restock, and what {@code gone} rose to otherwise
   */
  public record Move(Cause cause, int total, Instant at) {}

  public enum Cause {
    SHIP,
    WRITE_OFF,
    RESTOCK
  }

  public static StockTotals holding(int units) {
    return new StockTotals(units, 0, 0, List.of());
  }
}
