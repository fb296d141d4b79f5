package dev.holdfast.order.model;

import dev.holdfast.contracts.OrderEvent;
import java.time.Instant;

/** One entry of an order's history. */
public record Step(Kind kind, int version, Instant at) {
  public enum Kind {
    PLACED,
    RESERVED,
    REJECTED,
    UPDATED,
    CONFIRMED,
    SHIPPED,
    RETURNED,
    CANCELLED,
    EXPIRED,
    REFUND_DUE,
    REFUND_PAID,
    /** The other services have applied a cancel, an expiry, a shipment or a return. */
    SETTLED;

    static Kind of(OrderEvent event) {
      return switch (event) {
        case OrderEvent.OrderPlaced placed -> PLACED;
        case OrderEvent.OrderReserved reserved -> RESERVED;
        case OrderEvent.OrderRejected rejected -> REJECTED;
        case OrderEvent.OrderUpdated updated -> updated.refund() == null ? UPDATED : REFUND_PAID;
        case OrderEvent.OrderConfirmed confirmed -> CONFIRMED;
        case OrderEvent.OrderShipped shipped -> SHIPPED;
        case OrderEvent.OrderReturned returned -> RETURNED;
        case OrderEvent.OrderCancelled cancelled -> CANCELLED;
        case OrderEvent.OrderExpired expired -> EXPIRED;
        case OrderEvent.OrderRefundDue due -> REFUND_DUE;
      };
    }
  }
}
