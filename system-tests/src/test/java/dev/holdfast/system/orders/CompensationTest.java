package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.coupons;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.ledger;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.patient;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.takeReturn;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Crowd;
import dev.holdfast.testing.TopicLog;
import dev.holdfast.testing.TopicLog.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Whatever was taken is given back exactly once, however late, often or early the undo arrives. */
class CompensationTest {
  private final String sku = product(1000, 8);

  @Test
  void aCancelRestoresOnceAlsoAfterEveryServiceWasKilled() {
    var code = coupon(Map.of("percentOff", 10));
    var a = place("ada", basket(sku, 3, "couponCode", code)).expect(201);
    var b = place("bo", basket(sku, 2, "couponCode", code)).expect(201);

    assertThat(Crowd.of(50, n -> cancel(a).expect(200).text("/status"))).containsOnly("CANCELLED");
    List.of(Service.values()).forEach(STACK::kill);
    List.of(Service.values()).parallelStream().forEach(STACK::start);
    cancel(a).expect(200);

    assertStock(sku, 8, 2);
    assertThat(ledger(sku))
        .filteredOn(move -> move.get("kind").asString().equals("RELEASE"))
        .hasSize(1);
    assertThat(admin(Service.COUPON).get("/coupons/" + code).number("/claimed")).isEqualTo(1);
    assertThat(reread(b).json()).isEqualTo(b.json());
  }

  @Test
  void ordersThatAreCancelledOrTimeOutBeforeTheirDecisionHoldNothing() {
    var code = coupon(Map.of("percentOff", 10));
    var ada = orders("ada").header("Prefer", "wait=1");
    var body = basket(sku, 1, "couponCode", code);
    var key = unique("key");
    STACK.stop(Service.INVENTORY);
    try {
      var cancelled = ada.key(key + "-a").post("/orders", body).expect(202);
      assertThat(ada.post(pathOf(cancelled) + "/cancel").expect(202).text("/status"))
          .isEqualTo("CANCELLED");
      ada.key(key + "-a").post("/orders", body).expect(202);

      var timedOut = ada.key(key + "-b").post("/orders", body).expect(202);
      // Five minutes pass, for this order.
      var hurry =
          database(Service.ORDER)
              .sql(
                  "UPDATE orders SET due_at = now(), state = jsonb_set(state::jsonb, '{terms,decideBy}', state::jsonb #> '{terms,createdAt}')::json WHERE id = ?::uuid")
              .param(timedOut.text("/id"));
      eventually().until(() -> hurry.update() == 1);
      eventually().until(() -> reread(timedOut).text("/status").equals("REJECTED"));
      ada.key(key + "-b").post("/orders", body).expect(202);
    } finally {
      STACK.start(Service.INVENTORY);
    }

    patient(ada).key(key + "-a").post("/orders", body).expect(409, "ORDER_CANCELLED");
    patient(ada).key(key + "-b").post("/orders", body).expect(409, "TIMED_OUT");
    assertStock(sku, 8, 0);
    place("ada", basket(sku, 8, "couponCode", code)).expect(201);
  }

  @Test
  void anUndoThatNobodyCouldApplyIsSentAgainAsTheSameEvent() {
    var order = place("ada", basket(sku, 3)).expect(201);
    var inventory = database(Service.INVENTORY);
    var operator = admin(Service.INVENTORY);
    try (var topic = new TopicLog("holdfast.orders")) {
      inventory
          .sql("ALTER TABLE ledger ADD CONSTRAINT stuck CHECK (sku <> '" + sku + "') NOT VALID")
          .update();
      try {
        orders("ada").header("Prefer", "respond-async").post(pathOf(order) + "/cancel").expect(202);
        var parked =
            eventually().until(() -> operator.all("/dead-letters"), letters -> !letters.isEmpty());
        operator.delete("/dead-letters/" + parked.getFirst().get("id").asString()).expect(204);
      } finally {
        inventory.sql("ALTER TABLE ledger DROP CONSTRAINT stuck").update();
      }

      eventually().until(() -> reread(order).json().get("settled").booleanValue());

      var cancels =
          topic.about(order.text("/id")).stream()
              .filter(message -> message.type().contains("cancelled"));
      assertThat(cancels.map(message -> message.id() + message.value()).toList())
          .hasSizeGreaterThan(1)
          .satisfies(all -> assertThat(Set.copyOf(all)).hasSize(1));
    }
    assertStock(sku, 8, 0);
  }

  @Test
  void everyEventDeliveredTwiceMoreAndShuffledChangesNoFigure() {
    var customer = unique("customer");
    var code = coupon(Map.of("percentOff", 10, "perCustomerLimit", 2));
    List<Message> history;
    try (var topics = new TopicLog("holdfast.orders", "holdfast.inventory", "holdfast.coupons")) {
      cancel(place(customer, basket(sku, 8, "couponCode", code)).expect(201)).expect(200);
      place(customer, basket(sku, 9)).expect(409, "INSUFFICIENT_STOCK");
      place(customer, basket(sku, 1, "couponCode", "NOWHERE")).expect(409, "COUPON_NOT_FOUND");
      place(customer, basket(sku, 1, "couponCode", code, "expectedTotal", 1))
          .expect(409, "PRICE_CHANGED");
      var shipped = pay(place(customer, basket(sku, 4, "couponCode", code)), "pay").expect(200);
      takeReturn(shipped, basket(sku, 1, "restock", false)).expect(201);
      ship(shipped).expect(200);
      takeReturn(shipped, basket(sku, 1, "restock", true)).expect(201);
      place(customer, basket(sku, 2)).expect(201);
      history = topics.all();
    }
    Supplier<List<Object>> figures =
        () ->
            List.of(
                orders(customer).all("/orders"),
                ledger(sku),
                coupons(customer).all("/issued-coupons"));
    var before = figures.get();

    var repeats = new ArrayList<>(history);
    repeats.addAll(history);
    Collections.shuffle(repeats, new Random(1));
    TopicLog.send(repeats);
    // These orders spread over every partition, and so pass all three services behind the repeats.
    var marker = product(1, 40);
    Crowd.of(
        40,
        n ->
            place("marker", basket(marker, 1, "couponCode", "NOWHERE"))
                .expect(409, "COUPON_NOT_FOUND"));

    assertThat(figures.get()).isEqualTo(before);
    assertStock(sku, 5, 2);
    for (var service : Service.values()) assertThat(admin(service).all("/dead-letters")).isEmpty();
  }
}
