package dev.holdfast.order.reading;

import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.order.api.Access;
import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ReadingController {
  private final OrderStore store;
  private final OrderList list;

  ReadingController(OrderStore store, OrderList list) {
    this.store = store;
    this.list = list;
  }

  /** Reads an order. Its customer may, and so may any scope. */
  @GetMapping("/orders/{id}")
  @Refuses(
      status = 404,
      code = "ORDER_NOT_FOUND",
      when = "There is no such order, or it is another's.")
  OrderView getOrder(Caller caller, @PathVariable UUID id) {
    var order = store.get(id);
    if (!Access.mayRead(caller, order)) throw OrderStore.NOT_FOUND.toException();
    return OrderView.of(order);
  }

  /**
   * Lists orders, newest first. A token without a scope sees its own.
   *
   * @param refundDue whether the order has a refund that is {@code DUE}
   */
  @GetMapping("/orders")
  @Refuses(status = 403, code = "FORBIDDEN", when = "The token may not see this `customerId`.")
  Page<OrderView> listOrders(
      Caller caller,
      @RequestParam @Nullable OrderStatus status,
      @RequestParam @Nullable String customerId,
      @RequestParam @Nullable String reference,
      @RequestParam @Nullable Boolean refundDue,
      PageRequest page) {
    var filter =
        new OrderList.Filter(
            status, Access.customerFilter(caller, customerId), reference, refundDue);
    return list.find(filter, page).map(OrderView::of);
  }
}
