package dev.holdfast.order.model;

import dev.holdfast.contracts.Payment;
import dev.holdfast.contracts.Refund;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The money that came in for an order, and what must go back.
 *
 * @param chargesRefunded how much of the refunds was for charges rather than for units
 */
public record Account(List<Receipt> receipts, List<Refund> refunds, long chargesRefunded) {
  static final Account EMPTY = new Account(List.of(), List.of(), 0);

  /**
   * A payment with the answer that it got, which a repeat of it gets again.
   *
   * @param refusal null for the one payment that confirmed the order
   */
  public record Receipt(Payment payment, Refund.@Nullable Reason refusal) {}

  public Optional<Receipt> receipt(String paymentReference) {
    return receipts.stream()
        .filter(receipt -> receipt.payment().reference().equals(paymentReference))
        .findFirst();
  }

  /** The payment that confirmed the order. */
  public Payment accepted() {
    return receipts.stream()
        .filter(receipt -> receipt.refusal() == null)
        .findFirst()
        .orElseThrow()
        .payment();
  }

  public Stream<Refund> refundsOf(Payment payment) {
    return refunds.stream().filter(refund -> refund.paymentReference().equals(payment.reference()));
  }

  /** What is left of the accepted payment after its refunds. */
  public long remaining() {
    var payment = accepted();
    return payment.amount() - refundsOf(payment).mapToLong(Refund::amount).sum();
  }

  public Optional<Refund> refund(UUID id) {
    return refunds.stream().filter(refund -> refund.id().equals(id)).findFirst();
  }

  public boolean refundDue() {
    return refunds.stream().anyMatch(refund -> refund.status() == Refund.Status.DUE);
  }

  public Account receiving(Receipt receipt) {
    return new Account(plus(receipts, receipt), refunds, chargesRefunded);
  }

  /** Adds a refund that is due, unless it would be of nothing. */
  public Account owing(UUID refundId, long amount, Payment payment, Refund.Reason reason) {
    if (amount == 0) return this;
    var refund =
        new Refund(
            refundId, amount, payment.currency(), payment.reference(), reason, Refund.Status.DUE);
    return new Account(receipts, plus(refunds, refund), chargesRefunded);
  }

  public Account refundingCharges(long amount) {
    return new Account(receipts, refunds, chargesRefunded + amount);
  }

  public Account paying(Refund due) {
    var paid =
        new Refund(
            due.id(),
            due.amount(),
            due.currency(),
            due.paymentReference(),
            due.reason(),
            Refund.Status.PAID);
    return new Account(
        receipts,
        refunds.stream().map(refund -> refund.equals(due) ? paid : refund).toList(),
        chargesRefunded);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
