package dev.holdfast.order.placing;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.api.RequestedLine;
import dev.holdfast.order.api.Waiting;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Terms;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.order.store.Waiters;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.input.InvalidField;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Scope;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PlacingController {
  private final GroupCommit<Placement, UUID> placements;
  private final OrderStore store;
  private final Waiters waiters;
  private final OrderSettings settings;
  private final Clock clock;

  PlacingController(
      GroupCommit<Placement, UUID> placements,
      OrderStore store,
      Waiters waiters,
      OrderSettings settings,
      Clock clock) {
    this.placements = placements;
    this.store = store;
    this.waiters = waiters;
    this.settings = settings;
    this.clock = clock;
  }

  @PostMapping("/orders")
  ResponseEntity<OrderView> place(
      Caller caller,
      @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
      @RequestHeader(Waiting.PREFER) @Nullable String prefer,
      @RequestBody PlaceRequest request)
      throws InterruptedException {
    var items = RequestedLine.summed(request.lines());
    var order = Order.placed(Ids.next(), terms(caller, request), items);
    var placement =
        new Placement(
            IdempotencyKey.of(key, order.terms().customerId(), "/orders", request.meaning(items)),
            order);
    var patience = Waiting.patience(prefer);

    try (var watch = waiters.watch(order.id())) {
      var id = placements.submit(placement);
      return answer(
          id.equals(order.id()) ? watch.untilSettled(order, patience) : earlier(id, patience));
    }
  }

  private Terms terms(Caller caller, PlaceRequest request) {
    int hold = requireNonNullElse(request.holdSeconds(), settings.holdSeconds());
    if (hold > settings.holdSeconds() && !caller.hasAny(Scope.STOREFRONT)) {
      throw new InvalidField(
          "holdSeconds",
          "must be at most " + settings.holdSeconds() + " without the scope storefront");
    }
    var now = clock.instant();
    return new Terms(
        caller.customer(request.customerId()),
        request.couponId(),
        request.couponCode(),
        request.expectedTotal(),
        hold,
        request.reference(),
        request.metadata(),
        now,
        now.plus(settings.decisionTimeout()));
  }

  /** The order that an earlier request with the same key made. */
  private Order earlier(UUID id, Duration patience) throws InterruptedException {
    try (var watch = waiters.watch(id)) {
      var order = store.get(id);
      return order.stage().everReserved() ? order : watch.untilSettled(order, patience);
    }
  }

  private static ResponseEntity<OrderView> answer(Order order) {
    var stage = order.stage();
    if (stage.everReserved())
      return Waiting.located(order, HttpStatus.CREATED, OrderView.of(order));
    // A refusal waits until it is settled, so that a 409 always means that nothing is held.
    if (!order.settled()) return Waiting.located(order, HttpStatus.ACCEPTED, OrderView.of(order));
    var problem =
        stage.reason() == null
            ? Problem.conflict("ORDER_CANCELLED", "The order was cancelled before its decision.")
            : Problem.conflict(stage.reason());
    throw problem.with("orderId", order.id()).with("sku", stage.sku()).toException();
  }
}
