package dev.holdfast.inventory.reservation;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.StockEvent;
import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.inventory.stock.StockLevel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A snapshot with a batch's changes so far on top, so that each event sees the earlier ones. */
final class Draft {
  private final Snapshot before;
  private final Map<UUID, Reservation> reservations = new HashMap<>();
  private final Map<String, StockLevel> stock = new HashMap<>();
  private final List<Movement> movements = new ArrayList<>();
  private final Map<Purchase, Long> purchaseDeltas = new HashMap<>();

  Draft(Snapshot before) {
    this.before = before;
  }

  @Nullable Reservation reservation(UUID orderId) {
    var changed = reservations.get(orderId);
    return changed != null ? changed : before.reservations().get(orderId);
  }

  boolean hasProduct(String sku) {
    return before.products().containsKey(sku);
  }

  ProductDetails product(String sku) {
    return requireNonNull(before.products().get(sku));
  }

  StockLevel stock(String sku) {
    var moved = stock.get(sku);
    return moved != null ? moved : requireNonNull(before.stock().get(sku));
  }

  long purchased(Purchase purchase) {
    return before.purchases().getOrDefault(purchase, 0L)
        + purchaseDeltas.getOrDefault(purchase, 0L);
  }

  void move(Movement movement) {
    stock.put(movement.sku(), stock(movement.sku()).after(movement));
    movements.add(movement);
  }

  /** Keeps the customer's purchases equal to what the reservations say. */
  void save(Reservation reservation) {
    var replaced = reservation(reservation.orderId());
    if (replaced != null) addPurchases(replaced, -1);
    addPurchases(reservation, 1);
    reservations.put(reservation.orderId(), reservation);
  }

  private void addPurchases(Reservation reservation, long sign) {
    for (var line : reservation.lines()) {
      int units = reservation.purchased(line);
      if (units == 0) continue;
      purchaseDeltas.merge(
          new Purchase(line.sku(), reservation.customerId()), sign * units, Long::sum);
    }
  }

  Decision finish(List<StockEvent> events) {
    purchaseDeltas.values().removeIf(delta -> delta == 0);
    return new Decision(reservations, movements, purchaseDeltas, events);
  }
}
