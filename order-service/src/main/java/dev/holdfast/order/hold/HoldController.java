package dev.holdfast.order.hold;

import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Terms;
import dev.holdfast.order.store.Change;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import java.util.UUID;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class HoldController {
  record ExtendRequest(Integer holdSeconds) {
    ExtendRequest {
      Check.range("holdSeconds", holdSeconds, 1, Terms.LONGEST_HOLD_SECONDS);
    }
  }

  private final GroupCommit<Change, Order> changes;

  HoldController(GroupCommit<Change, Order> changes) {
    this.changes = changes;
  }

  /** Holds an order until at least so many seconds from now. */
  @PostMapping("/orders/{id}/extend")
  @Requires({Scope.STOREFRONT, Scope.PAYMENTS})
  @Refuses(status = 404, code = "ORDER_NOT_FOUND", when = "There is no such order.")
  @Refuses(status = 409, code = "ORDER_NOT_RESERVED", when = "The order is not `RESERVED`.")
  OrderView extendHold(@PathVariable UUID id, @RequestBody ExtendRequest request) {
    return OrderView.of(
        changes.submit(
            new Change(id, (order, now) -> HoldDecider.extend(order, request.holdSeconds(), now))));
  }
}
