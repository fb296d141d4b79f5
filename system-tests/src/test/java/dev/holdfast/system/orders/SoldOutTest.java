package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.patient;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A sold-out product is refused without a saga, and nobody can tell by the answers. */
class SoldOutTest {
  private final String sku = product(1000, 1);
  private final String holder = unique("holder");
  private Answer lastUnit;

  @BeforeEach
  void sellOut() {
    lastUnit = place(holder, basket(sku, 1)).expect(201);
    refuseAtTheDoor();
  }

  @Test
  void theRefusalIsAnOrderLikeAnyOther() {
    var customer = unique("customer");

    var refusal =
        place(customer, basket(sku, 1, "reference", customer)).expect(409, "INSUFFICIENT_STOCK");

    var order = orders(customer).get("/orders/" + refusal.text("/orderId")).expect(200);
    assertThat(List.of(refusal.text("/sku"), order.text("/status"), order.text("/reason")))
        .containsExactly(sku, "REJECTED", "INSUFFICIENT_STOCK");
    assertThat(order.json().get("settled").booleanValue()).isTrue();
    assertThat(orders(customer).all("/orders?status=REJECTED&reference=" + customer))
        .containsExactly(order.json());
    cancel(order).expect(200);
    assertStock(sku, 1, 1);
  }

  @Test
  void aUnitThatHasJustComeBackIsNeverRefused() {
    for (int round = 0; round < 30; round++) {
      // Checks for other orders are under way while the unit comes back.
      var rush =
          CompletableFuture.runAsync(
              () -> Crowd.of(20, n -> place("crowd", basket(sku, 2)).expect(409)));
      cancel(lastUnit).expect(200);
      lastUnit = place(holder, basket(sku, 1)).expect(201);
      rush.join();
      refuseAtTheDoor();
    }

    admin(Service.INVENTORY).put("/products/" + sku + "/stock", Map.of("onHand", 2)).expect(200);
    place("ada", basket(sku, 1)).expect(201);
  }

  @Test
  void aRepeatedKeyKeepsItsAnswerWhateverTheStockIsNow() {
    var early = patient(orders("ada")).newKey();
    var late = patient(orders("bo")).newKey();
    var refusal = early.post("/orders", basket(sku, 1)).expect(409);
    cancel(lastUnit).expect(200);

    assertThat(early.post("/orders", basket(sku, 1)).json()).isEqualTo(refusal.json());

    var order = late.post("/orders", basket(sku, 1)).expect(201);
    refuseAtTheDoor();

    assertThat(late.post("/orders", basket(sku, 1)).expect(201).json()).isEqualTo(order.json());
  }

  @Test
  void aReasonThatComesBeforeTheStockIsStillGiven() {
    var inventory = admin(Service.INVENTORY);
    inventory.patch("/products/" + sku, Map.of("maxPerCustomer", 1)).expect(200);
    place(holder, basket(sku, 1)).expect(409, "PURCHASE_LIMIT_REACHED");

    refuseAtTheDoor();
    place("ada", Map.of("lines", List.of(line(sku, 1), line("NOWHERE", 1))))
        .expect(409, "PRODUCT_NOT_FOUND");

    refuseAtTheDoor();
    inventory.patch("/products/" + sku, Map.of("active", false)).expect(200);
    place("ada", basket(sku, 1)).expect(409, "NOT_ON_SALE");
  }

  @Test
  void withInventoryDownNothingIsRefusedAndTheUndecidedAreBounded() {
    STACK.restart(Service.ORDER, Map.of("HOLDFAST_ORDERS_MOST_UNDECIDED", "20"));
    refuseAtTheDoor();
    STACK.kill(Service.INVENTORY);
    var hurried = orders(unique("customer")).header("Prefer", "respond-async");
    var first = hurried.newKey();
    var turnedAway = new AtomicReference<Client>();
    try {
      var accepted = first.post("/orders", basket(sku, 1)).expect(202);
      assertThat(hurried.all("/orders?status=PENDING")).containsExactly(accepted.json());

      var busy =
          eventually()
              .until(
                  () ->
                      turnedAway
                          .updateAndGet(last -> hurried.newKey())
                          .post("/orders", basket(sku, 1)),
                  answer -> answer.status() != 202);

      assertThat(busy.expect(503, "BUSY").header("Retry-After")).isNotEmpty();
      assertThat(hurried.all("/orders?status=PENDING")).hasSizeGreaterThanOrEqualTo(20);
      assertThat(first.post("/orders", basket(sku, 1)).expect(202).json())
          .isEqualTo(accepted.json());
    } finally {
      Crowd.of(
          2,
          n -> {
            if (n == 0) STACK.start(Service.INVENTORY);
            else STACK.restart(Service.ORDER, Map.of());
            return n;
          });
    }

    patient(first).post("/orders", basket(sku, 1)).expect(409, "INSUFFICIENT_STOCK");
    patient(turnedAway.get()).post("/orders", basket(sku, 1)).expect(409, "INSUFFICIENT_STOCK");
  }

  /** Returns once an order has been refused that inventory has no record of. */
  private void refuseAtTheDoor() {
    eventually()
        .until(
            () -> {
              var refusal = place("latecomer", basket(sku, 1)).expect(409, "INSUFFICIENT_STOCK");
              return admin(Service.INVENTORY)
                      .get("/reservations/" + refusal.text("/orderId"))
                      .status()
                  == 404;
            });
  }
}
