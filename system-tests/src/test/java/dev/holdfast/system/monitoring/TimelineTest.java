package dev.holdfast.system.monitoring;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancelWithRefund;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimelineTest {
  @Test
  void eachServiceTellsItsPartOfAnOrdersLife() {
    var code = coupon(Map.of("percentOff", 10));
    var order = place("reader", basket(product(1000, 5), 2, "couponCode", code)).expect(201);
    pay(order, unique("payment")).expect(200);
    var refund = cancelWithRefund(order).expect(200).text("/refunds/0/id");
    admin(ORDER).post(pathOf(order) + "/refunds/" + refund + "/paid").expect(200);

    var timeline = Parts.whole(() -> Parts.timeline(order));

    assertThat(timeline.steps(ORDER))
        .containsExactly(
            "PLACED 1",
            "RESERVED 2",
            "CONFIRMED 3",
            "CANCELLED 4",
            "REFUND_DUE 4",
            "SETTLED 4",
            "REFUND_PAID 5");
    assertThat(timeline.steps(INVENTORY)).containsExactly("RESERVED 1", "RELEASED 4");
    assertThat(timeline.steps(COUPON)).containsExactly("REDEEMED 1", "RELEASED 4");
    assertThat(timeline.facts(ORDER).get("state")).isEqualTo(reread(order).json());
    assertThat(timeline.facts(INVENTORY).get("state"))
        .isEqualTo(admin(INVENTORY).get("/reservations/" + order.text("/id")).json());
    assertThat(timeline.number(COUPON, "/state/discount")).isEqualTo(200);
    assertThat(
            Stream.of(
                    time(timeline, ORDER, 0),
                    time(timeline, INVENTORY, 0),
                    time(timeline, COUPON, 0),
                    time(timeline, ORDER, 1),
                    time(timeline, ORDER, 3),
                    time(timeline, COUPON, 1),
                    time(timeline, ORDER, 5))
                .toList())
        .as("causes before their effects")
        .isSorted();
  }

  @Test
  void aCouponsRefusalShowsInAllThreeLanes() {
    var timeline = ofRefused(place("reader", basket(product(1000, 5), 1, "couponCode", "NONE")));

    assertThat(timeline.steps(ORDER)).containsExactly("PLACED 1", "REJECTED 2");
    assertThat(timeline.steps(INVENTORY)).containsExactly("RESERVED 1", "RELEASED 1");
    assertThat(timeline.steps(COUPON)).containsExactly("REJECTED 1");
  }

  @Test
  void theOthersHaveNotHeardOfARefusalAtTheDoor() {
    var soldOut = basket(product(1000, 0), 1);
    assertThat(ofRefused(place("early", soldOut)).steps(INVENTORY)).containsExactly("REJECTED 1");

    // In any doubt, as when inventory is slow to answer, an order takes the saga.
    var timeline =
        eventually()
            .until(() -> ofRefused(place("late", soldOut)), it -> it.steps(INVENTORY).isEmpty());

    assertThat(timeline.steps(ORDER)).containsExactly("PLACED 1", "REJECTED 2");
    assertThat(timeline.facts(INVENTORY).get("state").isNull()).isTrue();
    assertThat(timeline.facts(COUPON).get("state").isNull()).isTrue();
  }

  @Test
  void aRefusalAtTheDoorStaysInTheTimelineAfterAStrayPayment() {
    var soldOut = basket(product(1000, 0), 1);
    var refusal =
        eventually()
            .until(() -> place("payer", soldOut), it -> ofRefused(it).steps(INVENTORY).isEmpty());
    var payment = Map.of("paymentReference", unique("payment"), "amount", 1000, "currency", "EUR");

    admin(ORDER).post("/orders/" + refusal.text("/orderId") + "/confirm", payment).expect(409);

    assertThat(ofRefused(refusal).steps(ORDER))
        .containsExactly("PLACED 1", "REJECTED 2", "UPDATED 3", "REFUND_DUE 3");
  }

  @Test
  void aHistoryKeepsItsLatestHundredSteps() {
    var order = place("patient", basket(product(1000, 1), 1)).expect(201);
    for (int hold = 1000; hold < 1100; hold++) {
      admin(ORDER).post(pathOf(order) + "/extend", Map.of("holdSeconds", hold)).expect(200);
    }

    assertThat(Parts.whole(() -> Parts.timeline(order)).steps(ORDER))
        .hasSize(101)
        .startsWith("PLACED 1", "UPDATED 3")
        .endsWith("UPDATED 102");
  }

  @Test
  void aTimelineIsOfAnOrderThatExistsAndForAdminsOnly() {
    var path = pathOf(place("curious", basket(product(1000, 1), 1)).expect(201)) + "/timeline";

    orders("curious").get(path).expect(403);
    orders("prometheus", "monitor").get(path).expect(403);
    admin(ORDER).get("/orders/" + UUID.randomUUID() + "/timeline").expect(404, "ORDER_NOT_FOUND");
    admin(ORDER).get("/orders/1/timeline").expectInvalid("id");
  }

  private static Parts ofRefused(Answer refusal) {
    var path = "/orders/" + refusal.expect(409).text("/orderId") + "/timeline";
    return Parts.whole(() -> Parts.of(admin(ORDER).get(path)));
  }

  private static Instant time(Parts timeline, Service source, int step) {
    return Instant.parse(timeline.facts(source).requiredAt("/steps/" + step + "/at").asString());
  }
}
