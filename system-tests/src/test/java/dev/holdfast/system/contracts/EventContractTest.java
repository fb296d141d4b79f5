package dev.holdfast.system.contracts;

import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.takeReturn;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.TopicLog;
import dev.holdfast.testing.TopicLog.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EventContractTest {
  private record Documented(String topic, StrictSchema payload) {}

  private final JsonNode asyncApi = Committed.read("asyncapi.yaml");

  @Test
  void everyDocumentedEventIsSentAndIsAsItsSchemaSays() {
    var documented = documented();
    var headers = new StrictSchema(asyncApi.at("/components/schemas/Headers"));
    var topics = documented.values().stream().map(Documented::topic).distinct();
    try (var log = new TopicLog(topics.toArray(String[]::new))) {
      liveThroughEveryEvent();

      eventually()
          .untilAsserted(
              () ->
                  assertThat(log.all()).map(Message::type).hasSameElementsAs(documented.keySet()));
      assertThat(log.all())
          .allSatisfy(
              message -> {
                var promised = documented.get(message.type());
                assertThat(message.topic()).isEqualTo(promised.topic());
                assertThat(message.key()).isEqualTo(message.json().get("orderId").asString());
                assertThat(promised.payload().complaints(message.json())).isEmpty();
                assertThat(headers.complaints(JsonMapper.shared().valueToTree(message.headers())))
                    .isEmpty();
              });
    }
  }

  private Map<String, Documented> documented() {
    var byType = new HashMap<String, Documented>();
    for (var channel : asyncApi.get("channels")) {
      for (var message : channel.get("messages")) {
        var schema = Committed.read(message.at("/payload/schema/$ref").asString());
        byType.put(
            message.get("name").asString(),
            new Documented(channel.get("address").asString(), new StrictSchema(schema)));
      }
    }
    return byType;
  }

  private static void liveThroughEveryEvent() {
    var sku = product(500, 100);
    var code = coupon(Map.of("percentOff", 10, "perCustomerLimit", 10));
    place("ada", basket(sku, 1, "holdSeconds", 1)).expect(201);
    place("ada", basket("unknown", 1)).expect(409, "PRODUCT_NOT_FOUND");
    place("ada", basket(sku, 1, "couponCode", "unknown")).expect(409, "COUPON_NOT_FOUND");
    place("ada", basket(sku, 1, "expectedTotal", 1)).expect(409, "PRICE_CHANGED");
    var cancelled = place("ada", basket(sku, 1, "couponCode", code)).expect(201);
    cancel(cancelled).expect(200);
    pay(cancelled, "too-late").expect(409, "ORDER_CANCELLED");

    var notes = Map.of("email", "ada@shop.example");
    var order = place("ada", basket(sku, 2, "reference", "cart-1", "metadata", notes)).expect(201);
    var shipping = Map.of("charges", List.of(Map.of("name", "Shipping", "amount", 300)));
    pay(orders("shop", "storefront").put(pathOf(order) + "/charges", shipping), "paid").expect(200);
    ship(order).expect(200);
    var refund = takeReturn(order, basket(sku, 1, "restock", true)).expect(201).text("/refund/id");
    orders("psp", "payments")
        .header("traceparent", "00-" + "ab".repeat(16) + "-" + "cd".repeat(8) + "-01")
        .header("tracestate", "shop=1")
        .post(pathOf(order) + "/refunds/" + refund + "/paid")
        .expect(200);
  }
}
