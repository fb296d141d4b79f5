package dev.holdfast.order.placing;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.api.RequestedLine;
import dev.holdfast.order.api.Waiting;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Terms;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.apidocs.Answers;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.apidocs.Rejects;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.input.InvalidField;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.tracing.Trace;
import dev.holdfast.platform.web.Direct;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PlacingController {
  private final Placing placing;
  private final OrderSettings settings;
  private final Clock clock;

  PlacingController(Placing placing, OrderSettings settings, Clock clock) {
    this.placing = placing;
    this.settings = settings;
    this.clock = clock;
  }

  /**
   * Places an order. All its lines are reserved, or none, at the catalogue's prices. A 409 has the
   * {@code orderId}, and means that nothing is held for it.
   */
  @PostMapping("/orders")
  @Direct
  @Answers(status = 201, when = "Stock and coupon are held until `expiresAt`.", located = true)
  @Rejects
  @Refuses(status = 409, code = "ORDER_CANCELLED", when = "It was cancelled before its decision.")
  @Refuses(status = 403, code = "FORBIDDEN", when = "Only `storefront` may name a `customerId`.")
  ResponseEntity<OrderView> placeOrder(
      Caller caller,
      @RequestHeader(IdempotencyKey.HEADER) @Nullable String keyHeader,
      @RequestHeader(Waiting.PREFER) @Nullable String prefer,
      @RequestBody PlaceRequest request) {

    var items = RequestedLine.summed(request.lines());
    var terms = terms(caller, request);
    var key = IdempotencyKey.of(keyHeader, terms.customerId(), "/orders", request.meaning(items));
    var order = Order.placed(Ids.next(), terms, items);
    return answer(placing.place(key, order, Waiting.patience(prefer)).join());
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

  private static ResponseEntity<OrderView> answer(Order order) {
    Trace.isAbout(order.id());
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
