package dev.holdfast.order.gathering;

import dev.holdfast.order.remote.Guard;
import dev.holdfast.order.remote.Remote;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.facts.Lane;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.security.ServiceTokens;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class GatherController {
  // Of each source, whose pool has 16 connections.
  private static final int CALLS_AT_ONCE = 6;

  private final Gatherer gatherer;

  GatherController(
      OwnFacts own,
      @Value("${holdfast.inventory.url:}") String inventoryUrl,
      @Value("${holdfast.coupon.url:}") String couponUrl,
      ServiceTokens tokens,
      GatherSettings settings,
      Clock clock) {
    var time = settings.budget();
    var inventory = new Remote("inventory-facts", inventoryUrl, tokens, time, CALLS_AT_ONCE);
    var coupon = new Remote("coupon-facts", couponUrl, tokens, time, CALLS_AT_ONCE);
    var sources =
        List.of(
            new Source.Own("order", own, new Guard("order-facts", time, CALLS_AT_ONCE)),
            new Source.Other("inventory", inventory),
            new Source.Other("coupon", coupon));
    this.gatherer = new Gatherer(List.copyOf(sources), time, clock);
  }

  /**
   * Gathers the totals and the health of all three services. One that is slow or down is {@code
   * FAILED}, and hides no other.
   */
  @GetMapping("/overview")
  @Requires(Scope.MONITOR)
  Gathered getOverview() {
    return gatherer.ask(Source::summary);
  }

  /**
   * Gathers what each service knows of an order, with times. An order that only the others know, as
   * after a restore gone wrong, is shown all the same.
   */
  @GetMapping("/orders/{id}/timeline")
  @Requires(Scope.ADMIN)
  @Refuses(
      status = 404,
      code = "ORDER_NOT_FOUND",
      when = "No service that answered knows the order.")
  Gathered getTimeline(@PathVariable UUID id) {
    var timeline = gatherer.ask((source, budget) -> source.lane(id, budget));
    boolean known =
        timeline.parts().stream()
            .anyMatch(part -> part.facts() instanceof Lane<?> lane && lane.state() != null);
    if (!known && timeline.parts().getFirst().status() == Gathered.Status.SUCCESS) {
      throw OrderStore.NOT_FOUND.toException();
    }
    return timeline;
  }
}
