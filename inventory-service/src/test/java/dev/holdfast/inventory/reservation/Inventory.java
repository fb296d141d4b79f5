package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.StockEvent;
import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.inventory.stock.StockLevel;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Inventory's state in memory, changed by the real decider. */
final class Inventory {
  static final Instant NOW = Instant.parse("2027-03-01T15:00:00Z");

  final Map<UUID, Reservation> reservations = new HashMap<>();
  final Map<String, ProductDetails> products = new HashMap<>();
  final Map<String, StockLevel> stock = new HashMap<>();
  final Map<Purchase, Long> purchases = new HashMap<>();
  final List<Movement> ledger = new ArrayList<>();

  static ProductDetails priced(long price, String currency) {
    return new ProductDetails("Thing", "Acme", price, currency, true, null, null, null);
  }

  static ProductDetails limitedTo(int units) {
    return new ProductDetails("Thing", null, 500L, "EUR", true, units, null, null);
  }

  static ProductDetails onSale(boolean active, Instant start, Instant end) {
    return new ProductDetails("Thing", null, 500L, "EUR", active, null, start, end);
  }

  Inventory with(String sku, long onHand) {
    return with(sku, onHand, priced(500, "EUR"));
  }

  Inventory with(String sku, long onHand, ProductDetails product) {
    products.put(sku, product);
    stock.put(sku, new StockLevel(onHand, 0, null));
    return this;
  }

  void counted(String sku, long onHand, Instant at) {
    stock.put(sku, new StockLevel(onHand, stock.get(sku).reserved(), at));
  }

  /** Decides the events as one batch, and returns the answers. */
  List<StockEvent> receive(Event... batch) {
    var snapshot =
        new Snapshot(
            Map.copyOf(reservations),
            Map.copyOf(products),
            Map.copyOf(stock),
            Map.copyOf(purchases));
    var decision = ReservationDecider.decide(snapshot, List.of(batch), NOW);
    reservations.putAll(decision.reservations());
    decision.purchaseDeltas().forEach((key, delta) -> purchases.merge(key, delta, Long::sum));
    for (var movement : decision.movements()) {
      stock.put(movement.sku(), stock.get(movement.sku()).after(movement));
      ledger.add(movement);
    }
    return decision.events();
  }

  long onHand(String sku) {
    return stock.get(sku).onHand();
  }

  long reserved(String sku) {
    return stock.get(sku).reserved();
  }

  long purchased(String sku, String customer) {
    return purchases.getOrDefault(new Purchase(sku, customer), 0L);
  }
}
