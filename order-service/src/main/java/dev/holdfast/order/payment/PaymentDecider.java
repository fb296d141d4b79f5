package dev.holdfast.order.payment;

import dev.holdfast.contracts.Charge;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.OrderEvent.OrderConfirmed;
import dev.holdfast.contracts.OrderEvent.OrderUpdated;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Payment;
import dev.holdfast.contracts.Refund;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.order.model.Account.Receipt;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.platform.problem.Problem;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an order costs, whether a payment settles that, and what is paid back if it does not. */
public final class PaymentDecider {
  private static final Problem REFERENCE_REUSED =
      Problem.of(
          422,
          "PAYMENT_REFERENCE_REUSED",
          "The order has a payment with this reference and another amount or currency.");
  private static final Problem REFUND_NOT_FOUND =
      Problem.notFound("REFUND_NOT_FOUND", "The order has no such refund.");

  private PaymentDecider() {}

  public static Decision charge(Order order, List<Charge> charges) {
    if (order.status() != OrderStatus.RESERVED)
      return Decision.conflict(order, "ORDER_NOT_RESERVED");
    if (charges.equals(order.bill().charges())) return Decision.of(order);
    var bill = order.bill().charging(charges);
    if (bill.total() > Limits.TOTAL)
      return Decision.refuse(order, Problem.conflict(Rejection.AMOUNT_TOO_LARGE));
    var charged = order.nextVersion().with(bill);
    return Decision.of(charged, new OrderUpdated(charged.facts(), null, null));
  }

  /** The money has already moved, so a new payment is recorded whatever the answer is. */
  public static Decision confirm(Order order, Payment payment, UUID refundId) {
    var earlier = order.account().receipt(payment.reference());
    if (earlier.isPresent()) {
      return earlier.get().payment().equals(payment)
          ? answer(Decision.of(order), earlier.get())
          : Decision.refuse(order, REFERENCE_REUSED);
    }
    var refusal = refusal(order, payment);
    var receipt = new Receipt(payment, refusal);
    var account = order.account().receiving(receipt);
    if (refusal == null) {
      var paid = order.nextVersion().with(account).with(order.stage().then(OrderStatus.CONFIRMED));
      return Decision.of(paid, new OrderConfirmed(paid.facts(), payment));
    }
    var owing =
        order.nextVersion().with(account.owing(refundId, payment.amount(), payment, refusal));
    return answer(
        Decision.of(owing, new OrderUpdated(owing.facts(), payment, null))
            .announcingRefund(refundId),
        receipt);
  }

  public static Decision markPaid(Order order, UUID refundId) {
    var refund = order.account().refund(refundId).orElse(null);
    if (refund == null) return Decision.refuse(order, REFUND_NOT_FOUND);
    if (refund.status() == Refund.Status.PAID) return Decision.of(order);
    var paid = order.nextVersion().with(order.account().paying(refund));
    return Decision.of(
        paid, new OrderUpdated(paid.facts(), null, paid.account().refund(refundId).orElseThrow()));
  }

  private static Refund.@Nullable Reason refusal(Order order, Payment payment) {
    var bill = order.bill();
    return switch (order.status()) {
      case RESERVED ->
          payment.amount() == bill.total() && payment.currency().equals(bill.currency())
              ? null
              : Refund.Reason.AMOUNT_MISMATCH;
      case CONFIRMED, SHIPPED -> Refund.Reason.ALREADY_PAID;
      case EXPIRED -> Refund.Reason.ORDER_EXPIRED;
      case CANCELLED -> Refund.Reason.ORDER_CANCELLED;
      case PENDING, REJECTED -> Refund.Reason.ORDER_NOT_RESERVED;
    };
  }

  private static Decision answer(Decision decision, Receipt receipt) {
    if (receipt.refusal() == null) return decision;
    var refundId =
        decision.order().account().refundsOf(receipt.payment()).map(Refund::id).findFirst();
    var detail =
        "The order cannot accept this payment. It is recorded, and any amount is due to be refunded.";
    return decision.refusing(
        Problem.conflict(receipt.refusal().name(), detail).with("refundId", refundId.orElse(null)));
  }
}
