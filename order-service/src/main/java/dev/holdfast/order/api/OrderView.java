package dev.holdfast.order.api;

import dev.holdfast.contracts.Charge;
import dev.holdfast.contracts.OrderLine;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Payment;
import dev.holdfast.contracts.Refund;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.order.model.Account;
import dev.holdfast.order.model.Order;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An order. The currency and the amounts are null until it is priced.
 *
 * @param version rises with each change, and is the version in that change's event
 * @param settled false while another service has yet to apply the latest change
 * @param total {@code subtotal - discount + charges}
 * @param payments all that were recorded, accepted or not
 * @param expiresAt the end of the hold
 */
public record OrderView(
    UUID id,
    int version,
    String customerId,
    OrderStatus status,
    boolean settled,
    @Nullable Rejection reason,
    @Nullable String reference,
    Map<String, String> metadata,
    @Nullable String currency,
    @Nullable Long subtotal,
    @Nullable Long discount,
    List<Charge> charges,
    @Nullable Long total,
    @Nullable UUID couponId,
    @Nullable String couponCode,
    List<OrderLine> lines,
    List<Payment> payments,
    List<Refund> refunds,
    Instant createdAt,
    @Nullable Instant expiresAt) {

  public static OrderView of(Order order) {
    var facts = order.facts();
    return new OrderView(
        order.id(),
        order.version(),
        facts.customerId(),
        order.status(),
        order.settled(),
        facts.reason(),
        facts.reference(),
        facts.metadata(),
        facts.currency(),
        facts.subtotal(),
        facts.discount(),
        facts.charges(),
        facts.total(),
        facts.couponId(),
        facts.couponCode(),
        facts.lines(),
        order.account().receipts().stream().map(Account.Receipt::payment).toList(),
        order.account().refunds(),
        facts.createdAt(),
        facts.expiresAt());
  }
}
