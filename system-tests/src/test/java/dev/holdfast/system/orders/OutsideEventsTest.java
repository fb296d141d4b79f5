package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.basket;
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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutsideEventsTest {
  @Test
  void anOrdersEventsTellItsWholeLifeWithoutACallBack() {
    var sku = product(500, 10);
    try (var topic = new TopicLog("holdfast.orders")) {
      var order =
          place(
                  "ada",
                  basket(
                      sku, 2, "reference", "cart-9", "metadata", Map.of("email", "a@shop.example")))
              .expect(201);
      var shipping = Map.of("charges", List.of(Map.of("name", "Shipping", "amount", 300)));
      pay(orders("shop", "storefront").put(pathOf(order) + "/charges", shipping), "pay-1")
          .expect(200);
      ship(order).expect(200);
      var taken = takeReturn(order, basket(sku, 1)).expect(201);

      var messages =
          eventually().until(() -> topic.about(order.text("/id")), all -> all.size() >= 7);

      assertThat(messages)
          .map(message -> message.type() + " " + message.json().get("version"))
          .containsExactly(
              "holdfast.order.placed.v1 1",
              "holdfast.order.reserved.v1 2",
              "holdfast.order.updated.v1 3",
              "holdfast.order.confirmed.v1 4",
              "holdfast.order.shipped.v1 5",
              "holdfast.order.returned.v1 6",
              "holdfast.order.refund-due.v1 6");
      assertThat(messages).map(Message::id).doesNotHaveDuplicates();
      assertThat(messages)
          .map(Message::json)
          .allSatisfy(
              event ->
                  assertThat(
                          Stream.of("/customerId", "/reference", "/metadata/email", "/lines/0/sku")
                              .map(field -> event.at(field).asString()))
                      .containsExactly("ada", "cart-9", "a@shop.example", sku));
      assertThat(messages.get(3).json().at("/payment/amount").longValue()).isEqualTo(1300);
      assertThat(messages.get(5).json().at("/return/id")).isEqualTo(taken.json().get("id"));
      assertThat(messages.get(6).json().get("refund")).isEqualTo(taken.json().get("refund"));
    }
  }
}
