package dev.holdfast.order.model;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.OrderLine;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.StockTotals;
import dev.holdfast.contracts.StockTotals.Cause;
import dev.holdfast.contracts.StockTotals.Move;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One product of an order, and where its units are.
 *
 * @param name null, and the amounts 0, until inventory has priced it
 */
public record Line(
    String sku,
    int quantity,
    @Nullable String name,
    long unitPrice,
    long discount,
    int returned,
    StockTotals stock) {

  static Line unpriced(Item item) {
    return new Line(item.sku(), item.quantity(), null, 0, 0, 0, StockTotals.NONE);
  }

  static Line held(PricedItem item, long discount) {
    return new Line(
        item.sku(),
        item.quantity(),
        item.name(),
        item.unitPrice(),
        discount,
        0,
        StockTotals.holding(item.quantity()));
  }

  public long subtotal() {
    return unitPrice * quantity;
  }

  public long total() {
    return subtotal() - discount;
  }

  /** The units that have not been returned. */
  public int kept() {
    return quantity - returned;
  }

  /** What all the returned units were paid for. Rounding the running sum lets no cent go astray. */
  public long returnedValue() {
    return BigDecimal.valueOf(total())
        .multiply(BigDecimal.valueOf(returned))
        .divide(BigDecimal.valueOf(quantity), 0, RoundingMode.HALF_UP)
        .longValueExact();
  }

  Line release() {
    return free(stock.held());
  }

  public Line ship(Instant now) {
    return release().move(Cause.SHIP, stock.held(), now);
  }

  /** Units that never left are freed for sale or, without {@code restock}, written off. */
  public Line withdraw(int units, boolean restock, Instant now) {
    return returning(units).free(units).move(Cause.WRITE_OFF, restock ? 0 : units, now);
  }

  /** Units that were shipped come back on the shelf only with {@code restock}. */
  public Line takeBack(int units, boolean restock, Instant now) {
    return returning(units).move(Cause.RESTOCK, restock ? units : 0, now);
  }

  public Line withoutMoves() {
    return with(new StockTotals(stock.held(), stock.gone(), stock.back(), List.of()));
  }

  private Line returning(int units) {
    return new Line(sku, quantity, name, unitPrice, discount, returned + units, stock);
  }

  private Line free(int units) {
    return with(new StockTotals(stock.held() - units, stock.gone(), stock.back(), stock.moves()));
  }

  private Line move(Cause cause, int units, Instant now) {
    if (units == 0) return this;
    boolean restock = cause == Cause.RESTOCK;
    int gone = stock.gone() + (restock ? 0 : units);
    int back = stock.back() + (restock ? units : 0);
    var moves = new ArrayList<>(stock.moves());
    moves.add(new Move(cause, restock ? back : gone, now));
    return with(new StockTotals(stock.held(), gone, back, moves));
  }

  private Line with(StockTotals totals) {
    return new Line(sku, quantity, name, unitPrice, discount, returned, totals);
  }

  OrderLine facts() {
    return name == null
        ? new OrderLine(sku, null, quantity, null, null, null, returned, stock)
        : new OrderLine(sku, name, quantity, unitPrice, discount, total(), returned, stock);
  }
}
