package dev.holdfast.contracts;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What order-service publishes. */
public sealed interface OrderEvent extends Event {

  /** The order is stored, and its saga begins. */
  record OrderPlaced(
      UUID orderId,
      int version,
      String customerId,
      List<Item> lines,
      @Nullable UUID couponId,
      @Nullable String couponCode,
      @Nullable String reference,
      Map<String, String> metadata,
      Instant createdAt)
      implements OrderEvent {}

  /** Every later event carries the whole order, whose fields stand at the top of the JSON. */
  sealed interface OrderChanged extends OrderEvent {
    OrderFacts order();

    @Override
    default UUID orderId() {
      return order().orderId();
    }

    @Override
    default int version() {
      return order().version();
    }
  }

  /** Stock and coupon are held until {@code expiresAt}. */
  record OrderReserved(@JsonUnwrapped OrderFacts order) implements OrderChanged {}

  /**
   * The order was refused.
   *
   * @param undo whether order-service itself refused, so that stock and coupon must still be given
   *     back. After any other refusal nothing is held.
   */
  record OrderRejected(@JsonUnwrapped OrderFacts order, @Nullable String sku, boolean undo)
      implements OrderChanged {}

  /** The charges or the hold changed, or a payment or refund was recorded. */
  record OrderUpdated(
      @JsonUnwrapped OrderFacts order, @Nullable Payment payment, @Nullable Refund refund)
      implements OrderChanged {}

  /** The order is paid. */
  record OrderConfirmed(@JsonUnwrapped OrderFacts order, Payment payment) implements OrderChanged {}

  /** The order is cancelled, and what it held is being given back. */
  record OrderCancelled(@JsonUnwrapped OrderFacts order) implements OrderChanged {}

  /** The hold ended unpaid, and what the order held is being given back. */
  record OrderExpired(@JsonUnwrapped OrderFacts order) implements OrderChanged {}

  /** The order is shipped. */
  record OrderShipped(@JsonUnwrapped OrderFacts order) implements OrderChanged {}

  /**
   * Units are taken out of the order. If that cancels it, {@code order.cancelled} follows at the
   * same version.
   */
  record OrderReturned(@JsonUnwrapped OrderFacts order, @JsonProperty("return") Return taken)
      implements OrderChanged {}

  /** Money must be paid back. It is sent once for each refund, at the version of its cause. */
  record OrderRefundDue(@JsonUnwrapped OrderFacts order, Refund refund) implements OrderChanged {}
}
