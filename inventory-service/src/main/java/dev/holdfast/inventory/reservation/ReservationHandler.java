package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.contracts.OrderEvent.OrderPlaced;
import dev.holdfast.inventory.stock.Stock;
import dev.holdfast.platform.events.EventHandler;
import dev.holdfast.platform.outbox.Outbox;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Locks and loads what a batch touches, has it decided, and writes the decision. */
@Component
class ReservationHandler implements EventHandler {
  private final Reservations reservations;
  private final Stock stock;
  private final Snapshots snapshots;
  private final Purchases purchases;
  private final Outbox outbox;
  private final Clock clock;

  ReservationHandler(
      Reservations reservations,
      Stock stock,
      Snapshots snapshots,
      Purchases purchases,
      Outbox outbox,
      Clock clock) {
    this.reservations = reservations;
    this.stock = stock;
    this.snapshots = snapshots;
    this.purchases = purchases;
    this.outbox = outbox;
    this.clock = clock;
  }

  @Override
  public Set<EventType> types() {
    return ReservationDecider.TYPES;
  }

  @Override
  public boolean concerns(Event event) {
    return ReservationDecider.concerns(event);
  }

  @Override
  public void handle(List<Event> batch) {
    var snapshot = load(batch);
    write(snapshot, ReservationDecider.decide(snapshot, batch, clock.instant()));
  }

  private Snapshot load(List<Event> batch) {
    var known = reservations.lock(batch.stream().map(Event::orderId).toList());
    var wishes = new ArrayList<Wish>();
    var skus = new HashSet<String>();
    for (var event : batch) {
      var row = known.get(event.orderId());
      if (event instanceof OrderPlaced order) {
        if (row != null) continue;
        wishes.add(Wish.of(order));
        order.lines().forEach(item -> skus.add(item.sku()));
      } else if (row != null && row.status() == Reservation.Status.RESERVED) {
        row.lines().forEach(line -> skus.add(line.sku()));
      }
    }
    return snapshots.around(stock.lock(skus), known, wishes);
  }

  private void write(Snapshot before, Decision decision) {
    var created = new ArrayList<Reservation>();
    var changed = new ArrayList<Reservation>();
    decision
        .reservations()
        .forEach((id, row) -> (before.reservations().containsKey(id) ? changed : created).add(row));
    // First, as it alone can wait for another replica, which must then not be waiting for this one.
    reservations.insert(created);
    reservations.update(changed);
    stock.apply(decision.movements());
    purchases.add(decision.purchaseDeltas());
    outbox.append(decision.events());
  }
}
