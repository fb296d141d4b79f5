package dev.holdfast.order.gathering;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Step;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.order.totals.OrderTallies;
import dev.holdfast.order.totals.OrderTotals;
import dev.holdfast.platform.facts.FactReader;
import dev.holdfast.platform.facts.Facts;
import dev.holdfast.platform.facts.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OwnFacts extends Facts<OrderTotals, OrderView> {
  private final OrderTallies tallies;
  private final OrderStore store;

  OwnFacts(FactReader reader, OrderTallies tallies, OrderStore store) {
    super(reader);
    this.tallies = tallies;
    this.store = store;
  }

  @Override
  protected OrderTotals totals() {
    return tallies.read();
  }

  @Override
  protected Map<String, ToDoubleFunction<OrderTotals>> gauges() {
    return Map.of(
        "holdfast.unsettled.orders",
        totals -> (double) totals.unsettled().count(),
        "holdfast.unsettled.oldest.age.seconds",
        totals -> requireNonNullElse(totals.unsettled().oldestAgeMillis(), 0L) / 1000.0,
        "holdfast.refunds.due",
        totals -> totals.refundsDue().stream().mapToDouble(OrderTotals.RefundsDue::count).sum());
  }

  @Override
  protected Lane<OrderView> laneOf(UUID orderId) {
    return store
        .find(orderId)
        .map(order -> new Lane<>(OrderView.of(order), steps(order), awaiting(order)))
        .orElseGet(Lane::empty);
  }

  /** What happened as the order was placed is not in its history, as the order itself tells it. */
  private static List<Lane.Entry> steps(Order order) {
    var placedAt = order.terms().createdAt();
    var steps = new ArrayList<>(List.of(new Lane.Entry("PLACED", Event.FIRST_VERSION, placedAt)));
    if (order.status() == OrderStatus.REJECTED
        && order.history().stream().noneMatch(step -> step.kind() == Step.Kind.REJECTED)) {
      steps.add(new Lane.Entry("REJECTED", Event.FIRST_VERSION + 1, placedAt));
    }
    for (var step : order.history()) {
      steps.add(new Lane.Entry(step.kind().name(), step.version(), step.at()));
    }
    return steps;
  }

  private static List<String> awaiting(Order order) {
    boolean pending = order.status() == OrderStatus.PENDING;
    var awaited = order.awaited();
    var services = new ArrayList<String>();
    if (awaited == null ? pending : awaited.inventory()) services.add("inventory");
    if (awaited == null ? pending && order.terms().namesCoupon() : awaited.coupon()) {
      services.add("coupon");
    }
    return services;
  }
}
