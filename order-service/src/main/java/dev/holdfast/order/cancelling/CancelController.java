package dev.holdfast.order.cancelling;

import dev.holdfast.order.api.Access;
import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.api.Waiting;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.store.Change;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.order.store.Waiters;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Direct;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CancelController {
  /**
   * How to cancel.
   *
   * @param refund for {@code storefront}: cancel a paid order too, and owe what is left of its
   *     payment
   * @param customerId for {@code storefront}: cancel only if the order is this customer's
   */
  record CancelRequest(@Nullable Boolean refund, @Nullable String customerId) {}

  private final GroupCommit<Change, Order> changes;
  private final Waiters waiters;

  CancelController(GroupCommit<Change, Order> changes, Waiters waiters) {
    this.changes = changes;
    this.waiters = waiters;
  }

  /**
   * Cancels an order, and gives its stock and coupon back. Its customer may, and so may {@code
   * storefront}. An order that has already ended is answered unchanged.
   */
  @PostMapping("/orders/{id}/cancel")
  @Direct
  @Refuses(status = 403, code = "FORBIDDEN", when = "This cancel needs the scope `storefront`.")
  @Refuses(
      status = 404,
      code = "ORDER_NOT_FOUND",
      when = "There is no such order, or it is another's.")
  @Refuses(status = 409, code = "ORDER_PAID", when = "The order is paid, and `refund` is not true.")
  @Refuses(status = 409, code = "ORDER_SHIPPED", when = "Take a return instead.")
  ResponseEntity<OrderView> cancelOrder(
      Caller caller,
      @PathVariable UUID id,
      @RequestHeader(Waiting.PREFER) @Nullable String prefer,
      @RequestBody(required = false) @Nullable CancelRequest request) {
    boolean refund = request != null && Boolean.TRUE.equals(request.refund());
    if (refund) caller.requireAny(Scope.STOREFRONT);
    var named =
        request == null || request.customerId() == null
            ? null
            : caller.customer(request.customerId());
    var refundId = Ids.next();

    var change =
        new Change(
            id,
            (order, now) -> {
              var denial = denial(caller, named, order);
              return denial != null
                  ? Decision.refuse(order, denial)
                  : CancelDecider.cancel(order, refund, refundId, now);
            });
    var order = waiters.awaitSettled(changes.enqueue(change), Waiting.patience(prefer));
    return Waiting.answer(order, HttpStatus.OK, OrderView.of(order));
  }

  private static @Nullable Problem denial(
      Caller caller, @Nullable String namedCustomer, Order order) {
    var owner = order.terms().customerId();
    if (!Access.mayRead(caller, order) || (namedCustomer != null && !namedCustomer.equals(owner)))
      return OrderStore.NOT_FOUND;
    return caller.actsFor(owner)
        ? null
        : Problem.forbidden("Only its customer or the storefront may cancel an order.");
  }
}
