package dev.holdfast.order.payment;

import dev.holdfast.contracts.Charge;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.Payment;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.store.Change;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.apidocs.Rejects;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Direct;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/orders/{id}")
@Refuses(status = 404, code = "ORDER_NOT_FOUND", when = "There is no such order.")
class PaymentController {
  private static final Problem NOT_FREE =
      Problem.forbidden(
          "Without the scope payments, only an order with a total of 0 can be confirmed.");

  record RequestedCharge(String name, Long amount) {
    RequestedCharge {
      Check.text("name", name, Limits.NAME_LENGTH);
      Check.range("amount", amount, 0, Limits.AMOUNT);
    }
  }

  record ChargesRequest(List<RequestedCharge> charges) {
    ChargesRequest {
      charges = Check.list("charges", charges, 0, Limits.CHARGES);
    }
  }

  record ConfirmRequest(String paymentReference, Long amount, String currency) {
    ConfirmRequest {
      Check.text("paymentReference", paymentReference, Limits.REFERENCE_LENGTH);
      Check.range("amount", amount, 0, Limits.TOTAL);
      Check.currency("currency", currency);
    }
  }

  private final GroupCommit<Change, Order> changes;

  PaymentController(GroupCommit<Change, Order> changes) {
    this.changes = changes;
  }

  /** Replaces an order's tax, shipping and other charges. */
  @PutMapping("/charges")
  @Requires(Scope.STOREFRONT)
  @Refuses(status = 409, code = "ORDER_NOT_RESERVED", when = "The order is not `RESERVED`.")
  @Rejects(Rejection.AMOUNT_TOO_LARGE)
  OrderView setCharges(@PathVariable UUID id, @RequestBody ChargesRequest request) {
    var charges =
        request.charges().stream()
            .map(charge -> new Charge(charge.name(), charge.amount()))
            .toList();
    return change(id, order -> PaymentDecider.charge(order, charges));
  }

  /**
   * Records a payment, and confirms the order if that matches its total. A payment that gets a 409
   * is recorded too, with a refund whose id is the problem's {@code refundId}. The same reference
   * again gets the same answer. {@code storefront} may confirm only a total of 0.
   */
  @PostMapping("/confirm")
  @Direct
  @Requires({Scope.PAYMENTS, Scope.STOREFRONT})
  @Refuses(
      status = 409,
      code = "AMOUNT_MISMATCH",
      when = "The total differs. The order stays payable.")
  @Refuses(status = 409, code = "ALREADY_PAID", when = "Another payment was accepted.")
  @Refuses(status = 409, code = "ORDER_EXPIRED", when = "The hold has ended.")
  @Refuses(status = 409, code = "ORDER_CANCELLED", when = "The order was cancelled.")
  @Refuses(status = 409, code = "ORDER_NOT_RESERVED", when = "The order is pending or rejected.")
  @Refuses(status = 422, code = "PAYMENT_REFERENCE_REUSED", when = "It had another amount before.")
  OrderView confirmOrder(
      Caller caller, @PathVariable UUID id, @RequestBody ConfirmRequest request) {
    var payment = new Payment(request.paymentReference(), request.amount(), request.currency());
    var refundId = Ids.next();
    return change(
        id,
        order ->
            caller.hasAny(Scope.PAYMENTS) || (payment.amount() == 0 && order.bill().total() == 0)
                ? PaymentDecider.confirm(order, payment, refundId)
                : Decision.refuse(order, NOT_FREE));
  }

  /** Records that a refund has been paid back. */
  @PostMapping("/refunds/{refundId}/paid")
  @Requires(Scope.PAYMENTS)
  @Refuses(status = 404, code = "REFUND_NOT_FOUND", when = "The order has no such refund.")
  OrderView markRefundPaid(@PathVariable UUID id, @PathVariable UUID refundId) {
    return change(id, order -> PaymentDecider.markPaid(order, refundId));
  }

  private OrderView change(UUID id, Function<Order, Decision> rule) {
    return OrderView.of(changes.submit(new Change(id, (order, now) -> rule.apply(order))));
  }
}
