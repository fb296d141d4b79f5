package dev.holdfast.system.faults;

import static dev.holdfast.launcher.service.Service.INVENTORY;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Every unit is on its shelf, held for the order that was promised it, or gone with one. */
record StockCheck(History history, FinalState state, Violations found) implements Action {
  /** What the orders were told that they have of one product. */
  private static final class Promised {
    final Map<UUID, Long> heldByOrder = new HashMap<>();
    final Map<String, Long> keptByCustomer = new HashMap<>();
  }

  @Override
  public void run() {
    var promised = new HashMap<Product, Promised>();
    history.products().forEach(product -> promised.put(product, new Promised()));
    for (var order : history.orders().values()) {
      for (var line : order.basket.lines()) {
        long kept = order.kept(line);
        var product = promised.get(line.product());
        product.keptByCustomer.merge(order.basket.customer(), kept, Long::sum);
        if (kept > 0 && order.fate() != Status.SHIPPED) product.heldByOrder.put(order.id, kept);
      }
    }
    promised.forEach(this::check);
  }

  private void check(Product product, Promised promised) {
    var stock = state.get(INVENTORY, "/products/" + product.sku);
    long onHand = stock.get("onHand").longValue();
    long reserved = stock.get("reserved").longValue();
    long held = promised.heldByOrder.values().stream().mapToLong(Long::longValue).sum();
    found.expect(Rule.STOCK_ADDS_UP, product, "onHand", product.shelf.get(), onHand);
    found.expect(Rule.STOCK_ADDS_UP, product, "reserved", held, reserved);
    found.expectAtMost(Rule.NOTHING_IS_OVERSOLD, product, "units held", product.shelf.get(), held);
    if (product.kind == Product.Kind.LIMITED) {
      promised.keptByCustomer.forEach(
          (customer, kept) ->
              found.expectAtMost(
                  Rule.PURCHASE_LIMIT_HOLDS,
                  product,
                  "units of " + customer,
                  Product.PURCHASE_LIMIT,
                  kept));
    }

    var ledger = new LedgerWalk(product, onHand - reserved);
    state.forEach(INVENTORY, "/products/" + product.sku + "/ledger", ledger::stepBack);
    found.expect(Rule.STOCK_ADDS_UP, product, "available before its ledger", 0L, ledger.available);
    promised.heldByOrder.keySet().forEach(id -> ledger.heldByOrder.putIfAbsent(id, 0L));
    var what = "its hold on " + product;
    ledger.heldByOrder.forEach(
        (id, units) ->
            found.expect(
                Rule.ORDER_HOLDS_ITS_UNITS,
                id,
                what,
                promised.heldByOrder.getOrDefault(id, 0L),
                units));
  }

  /** Goes back through a ledger from its newest line, and so sees an oversell that did not last. */
  private final class LedgerWalk {
    final Map<UUID, Long> heldByOrder = new HashMap<>();
    final Product product;
    long available;

    LedgerWalk(Product product, long available) {
      this.product = product;
      this.available = available;
    }

    void stepBack(JsonNode movement) {
      long reserved = movement.get("reservedDelta").longValue();
      if (reserved > 0 && available < 0) found.add(Rule.NOTHING_IS_OVERSOLD, product, movement);
      available -= movement.get("onHandDelta").longValue() - reserved;
      if (reserved != 0) {
        heldByOrder.merge(UUID.fromString(movement.get("orderId").asString()), reserved, Long::sum);
      }
    }
  }
}
