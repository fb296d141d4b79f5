package com.example.payments;

import com.example.holdfast.order.ApiException;
import com.example.holdfast.order.api.OrdersApi;
import com.example.holdfast.order.model.ConfirmRequest;
import com.example.holdfast.order.model.OrderStatus;
import com.example.holdfast.order.model.RefundStatus;
import io.cloudevents.CloudEvent;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Looks after the orders whose {@code metadata} names a {@code card}. A repeat changes nothing. */
record Payments(OrdersApi orders, CardProcessor cards) {
  private static final Logger log = LoggerFactory.getLogger(Payments.class);

  void handle(CloudEvent event) throws ApiException {
    var order = JsonMapper.shared().readTree(event.getData().toBytes());
    if (!order.path("metadata").has("card")) return;
    var id = UUID.fromString(order.get("orderId").asString());
    switch (event.getType()) {
      case "holdfast.order.reserved.v1" -> charge(id, order);
      case "holdfast.order.refund-due.v1" -> refund(id, order.get("refund"));
      default -> {}
    }
  }

  private void charge(UUID id, JsonNode order) throws ApiException {
    long total = order.get("total").longValue();
    var currency = order.get("currency").asString();
    var card = order.at("/metadata/card").asString();
    // The event may be old. A charge that was made just before a crash must still be reported.
    boolean payable = orders.getOrder(id).getStatus() == OrderStatus.RESERVED;
    var key = id.toString();
    var reference = payable ? cards.charge(key, card, total, currency) : cards.findCharge(key);
    if (reference.isEmpty()) {
      if (payable) log.info("Declined {}. Its hold will run out.", id);
      return;
    }
    try {
      orders.confirmOrder(
          id,
          new ConfirmRequest().paymentReference(reference.get()).amount(total).currency(currency));
      log.info("Paid {}", id);
    } catch (ApiException refusal) {
      if (refusal.getCode() != 409) throw refusal;
      // The order has ended, or its total has changed. Holdfast has recorded the payment anyway.
      log.info("{} could not accept its payment, so a refund will follow.", id);
    }
  }

  private void refund(UUID id, JsonNode refund) throws ApiException {
    var refundId = UUID.fromString(refund.get("id").asString());
    // A repeat may come after the provider has forgotten the key.
    for (var known : orders.getOrder(id).getRefunds()) {
      if (known.getId().equals(refundId) && known.getStatus() == RefundStatus.PAID) return;
    }
    var payment = refund.get("paymentReference").asString();
    cards.refund(refundId.toString(), payment, refund.get("amount").longValue());
    orders.markRefundPaid(id, refundId);
    log.info("Refunded {}", id);
  }
}
