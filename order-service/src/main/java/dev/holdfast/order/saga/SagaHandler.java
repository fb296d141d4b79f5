package dev.holdfast.order.saga;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.order.store.Change;
import dev.holdfast.order.store.Orders;
import dev.holdfast.platform.events.EventHandler;
import dev.holdfast.platform.problem.Outcome;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

@Component
class SagaHandler implements EventHandler {
  private final Orders orders;

  SagaHandler(Orders orders) {
    this.orders = orders;
  }

  @Override
  public Set<EventType> types() {
    return EnumSet.of(
        EventType.STOCK_RESERVED,
        EventType.STOCK_REJECTED,
        EventType.STOCK_RELEASED,
        EventType.STOCK_MOVED,
        EventType.COUPON_REDEEMED,
        EventType.COUPON_RELEASED);
  }

  /** With a coupon, the decision waits for {@code coupon.redeemed}, which repeats the prices. */
  @Override
  public boolean concerns(Event event) {
    return !(event instanceof StockReserved stock && stock.namesCoupon());
  }

  /** An event about an unknown order is thrown, and so parked: stock may be held for it. */
  @Override
  public void handle(List<Event> batch) {
    var changes =
        batch.stream()
            .map(
                event ->
                    new Change(
                        event.orderId(), (order, now) -> SagaDecider.decide(order, event, now)))
            .toList();
    orders.change(changes).forEach(Outcome::orThrow);
  }
}
