package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.OrderEvent.OrderCancelled;
import dev.holdfast.contracts.OrderEvent.OrderPlaced;
import dev.holdfast.contracts.OrderEvent.OrderReturned;
import dev.holdfast.contracts.OrderEvent.OrderShipped;
import dev.holdfast.contracts.OrderFacts;
import dev.holdfast.contracts.OrderLine;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Return;
import dev.holdfast.contracts.StockTotals;
import dev.holdfast.contracts.StockTotals.Cause;
import dev.holdfast.contracts.StockTotals.Move;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Makes the events of one order. After placing, all its lines have the same totals. */
record Order(UUID id, String customer, List<Item> lines) {
  static final Instant TEN = Instant.parse("2027-03-01T10:00:00Z");
  static final Instant ONE = Instant.parse("2027-03-01T13:00:00Z");
  static final Instant TWO = Instant.parse("2027-03-01T14:00:00Z");

  static Order of(String sku, int quantity) {
    return by("ann", new Item(sku, quantity));
  }

  static Order by(String customer, Item... lines) {
    return new Order(UUID.randomUUID(), customer, List.of(lines));
  }

  /** What is gone was shipped at one o'clock, and what is back came at two. */
  static StockTotals totals(int held, int gone, int back) {
    var moves = List.of(new Move(Cause.SHIP, gone, ONE), new Move(Cause.RESTOCK, back, TWO));
    return new StockTotals(held, gone, back, moves);
  }

  static StockTotals writtenOff(int held, int gone) {
    return new StockTotals(held, gone, 0, List.of(new Move(Cause.WRITE_OFF, gone, ONE)));
  }

  OrderPlaced placed() {
    return new OrderPlaced(id, 1, customer, lines, null, null, null, Map.of(), TEN);
  }

  OrderCancelled cancelled(int version) {
    return new OrderCancelled(facts(version, OrderStatus.CANCELLED, 0, StockTotals.NONE));
  }

  OrderShipped shipped(int version) {
    var all = totals(0, lines.getFirst().quantity(), 0);
    return new OrderShipped(facts(version, OrderStatus.SHIPPED, 0, all));
  }

  OrderReturned returned(int version, OrderStatus status, int returned, StockTotals totals) {
    // Inventory goes by the totals alone.
    var unread = new Return(UUID.randomUUID(), List.of(), false);
    return new OrderReturned(facts(version, status, returned, totals), unread);
  }

  OrderFacts facts(int version, OrderStatus status, int returned, StockTotals totals) {
    var orderLines =
        lines.stream()
            .map(
                it ->
                    new OrderLine(
                        it.sku(), null, it.quantity(), null, null, null, returned, totals))
            .toList();
    return new OrderFacts(
        id,
        version,
        customer,
        status,
        null,
        null,
        Map.of(),
        null,
        null,
        null,
        List.of(),
        null,
        null,
        null,
        orderLines,
        TEN,
        null);
  }
}
