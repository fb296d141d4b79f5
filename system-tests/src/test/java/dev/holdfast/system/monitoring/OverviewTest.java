package dev.holdfast.system.monitoring;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Crowd;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongBiFunction;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * Other tests' holds may run out meanwhile. TwoReplicasTest recounts the figures that they move.
 */
class OverviewTest {
  @Test
  void theTotalsFollowASale() {
    var before = Parts.whole(Parts::overview);
    var sku = product(1000, 5);
    var code = coupon(Map.of("percentOff", 10));
    var shipped = place("first", basket(sku, 2, "couponCode", code)).expect(201);
    pay(shipped, unique("payment")).expect(200);
    ship(shipped).expect(200);
    cancel(place("second", basket(sku, 3)).expect(201)).expect(200);
    place("third", basket(sku, 4)).expect(409, "INSUFFICIENT_STOCK");

    var after = Parts.whole(Parts::overview);

    ToLongBiFunction<Service, String> rise =
        (source, name) ->
            after.number(source, "/totals/" + name) - before.number(source, "/totals/" + name);
    Map.of(
            "outcomes/PLACED", 3,
            "outcomes/RESERVED", 2,
            "outcomes/CONFIRMED", 1,
            "outcomes/SHIPPED", 1,
            "outcomes/CANCELLED", 1,
            "byStatus/CONFIRMED", 0,
            "byStatus/SHIPPED", 1,
            "rejections/INSUFFICIENT_STOCK", 1,
            "decisionLatency/count", 3)
        .forEach(
            (name, by) -> assertThat(rise.applyAsLong(ORDER, name)).as(name).isEqualTo((long) by));
    assertThat(rise.applyAsLong(ORDER, "decisionLatency/sumMillis")).isPositive();
    assertThat(rise.applyAsLong(INVENTORY, "onHand")).isEqualTo(3);
  }

  @Test
  void aRefundIsDueUntilItIsPaid() {
    var order = place("abroad", basket(product(1000, 1), 1)).expect(201);
    var wrong = Map.of("paymentReference", unique("payment"), "amount", 150, "currency", "ISK");
    var refund = admin(ORDER).post(pathOf(order) + "/confirm", wrong).expect(409).text("/refundId");
    assertThat(dueInKronur()).containsExactly("{\"currency\":\"ISK\",\"count\":1,\"amount\":150}");

    admin(ORDER).post(pathOf(order) + "/refunds/" + refund + "/paid").expect(200);

    assertThat(dueInKronur()).isEmpty();
  }

  @Test
  void theBusiestProductComesFirstWithWhatIsLeftOfIt() {
    var sku = product(1000, 600);
    Crowd.of(550, n -> place("fan-" + n, basket(sku, 1)).expect(201));

    var busiest = Parts.whole(Parts::overview).facts(INVENTORY).requiredAt("/totals/busiest");

    assertThat(busiest).hasSizeLessThanOrEqualTo(10);
    assertThat(busiest.get(0))
        .hasToString(
            """
            {"sku":"%s","name":"Product %<s","orders":550,"onHand":600,"reserved":550,"available":50}"""
                .formatted(sku));
  }

  @Test
  void aStuckConsumerShowsAsLagAndItsOrderAsWaiting() throws SQLException {
    var basket = basket(product(1000, 1), 1);
    awaitNoLag();
    try (var lock = new TableLock(INVENTORY, "stock", "EXCLUSIVE")) {
      var order =
          orders("stuck").header("Prefer", "respond-async").newKey().post("/orders", basket);

      var overview =
          eventually()
              .until(
                  () -> Parts.whole(Parts::overview),
                  now -> now.number(INVENTORY, "/consumer/lag") > 0);

      assertThat(lock.waiters()).isPositive();
      assertThat(overview.number(ORDER, "/totals/unsettled/count")).isPositive();
      assertThat(overview.number(ORDER, "/totals/unsettled/oldestAgeMillis")).isPositive();
      assertThat(Parts.whole(() -> Parts.timeline(order)).facts(ORDER).get("awaiting"))
          .hasToString("[\"inventory\"]");
    }
    awaitNoLag();
  }

  @Test
  void theFactsAreForMonitorsOnly() {
    orders("curious").get("/overview").expect(403);
    inventory("depot", "warehouse").get("/facts").expect(403);
    orders("prometheus", "monitor").get("/overview").expect(200);
    admin(COUPON).header("Budget-Millis", "0").get("/facts").expectInvalid("Budget-Millis");
    admin(COUPON).header("Budget-Millis", "soon").get("/facts").expectInvalid("Budget-Millis");
  }

  private static void awaitNoLag() {
    eventually()
        .untilAsserted(
            () -> {
              var overview = Parts.whole(Parts::overview);
              for (var source : Service.values()) {
                assertThat(overview.facts(source).get("consumer"))
                    .hasToString("{\"up\":true,\"lag\":0}");
                assertThat(overview.facts(source).at("/relay/up").asBoolean()).isTrue();
              }
            });
  }

  private static List<String> dueInKronur() {
    return Parts.whole(Parts::overview)
        .facts(ORDER)
        .requiredAt("/totals/refundsDue")
        .valueStream()
        .map(JsonNode::toString)
        .filter(due -> due.contains("ISK"))
        .toList();
  }
}
