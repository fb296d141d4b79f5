package dev.holdfast.system.warehouse;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.ledger;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.takeReturn;
import static dev.holdfast.system.warehouse.Depot.DEPOT;
import static dev.holdfast.system.warehouse.Depot.adjust;
import static dev.holdfast.system.warehouse.Depot.count;
import static dev.holdfast.system.warehouse.Depot.paidOrder;
import static dev.holdfast.system.warehouse.Depot.thisMoment;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Crowd;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CountTest {
  @Test
  void aCountNeverFreesSoldUnits() {
    var sku = product(500, 6);
    paidOrder(sku, 5);

    assertThat(count(sku, 6).expect(200).number("/available")).isEqualTo(1);

    var low = count(sku, 3).expect(200);
    assertThat(List.of(low.number("/available"), low.number("/shortfall"))).containsExactly(0L, 2L);
    assertStock(sku, 3, 5);
  }

  @Test
  void aShortfallStopsOrdersButNoRelease() {
    var sku = product(500, 6);
    var order = place("ada", basket(sku, 1)).expect(201);
    paidOrder(sku, 5);
    count(sku, 2).expect(200);

    place("bob", basket(sku, 1)).expect(409, "INSUFFICIENT_STOCK");
    cancel(order).expect(200);

    assertStock(sku, 2, 5);
  }

  @Test
  void aLateCountDoesNotBringBackShippedUnitsHoweverOftenItIsSent() {
    var sku = product(500, 12);
    var order = paidOrder(sku, 4);
    var noon = thisMoment();
    ship(order).expect(200);

    assertThat(count(sku, 9, noon).expect(200).number("/onHand")).isEqualTo(5);
    count(sku, 9, noon).expect(200);

    assertStock(sku, 5, 0);
  }

  @Test
  void aLateCountGetsLaterReturnsAndAdjustmentsOnTopButNotEarlierOnes() {
    var sku = product(500, 10);
    var order = paidOrder(sku, 4);
    ship(order).expect(200);
    adjust(sku, 100).expect(200);
    var noon = thisMoment();
    takeReturn(order, basket(sku, 1, "restock", true)).expect(201);
    adjust(sku, 20).expect(200);

    count(sku, 50, noon).expect(200);

    assertStock(sku, 71, 0);
  }

  @Test
  void aShipmentThatStoppedAtZeroCountsInFullOnTopOfALateCount() {
    var sku = product(500, 4);
    var order = paidOrder(sku, 4);
    count(sku, 1).expect(200);
    var noon = thisMoment();
    ship(order).expect(200);
    assertStock(sku, 0, 0);
    assertThat(ledger(sku).stream().map(line -> line.get("kind").stringValue()))
        .startsWith("SHIP", "CORRECTION");

    count(sku, 9, noon).expect(200);

    assertStock(sku, 5, 0);
  }

  @Test
  void whatIsAppliedOnTopOfALateCountStopsAtZeroOnTheWay() {
    var sku = product(500, 10);
    var noon = thisMoment();
    adjust(sku, -8).expect(200);
    adjust(sku, 3).expect(200);

    count(sku, 2, noon).expect(200);

    assertStock(sku, 3, 0);
  }

  /** A constraint parks the first return's event, and nobody replays it. */
  @Test
  void aCountBetweenTwoReturnsHasSeenTheFirstThoughInventoryHearsOfBothAfterIt() {
    var sku = product(500, 10);
    var order = paidOrder(sku, 4);
    ship(order).expect(200);
    var database = database(Service.INVENTORY);
    database
        .sql("ALTER TABLE ledger ADD CONSTRAINT bug CHECK (sku <> '%s') NOT VALID".formatted(sku))
        .update();
    try {
      orders("depot", "warehouse")
          .header("Prefer", "respond-async")
          .newKey()
          .post(pathOf(order) + "/returns", basket(sku, 1, "restock", true))
          .expect(202);
      var discard =
          database
              .sql("DELETE FROM dead_letters WHERE key = convert_to(?, 'UTF8')")
              .param(order.text("/id"));
      eventually().until(() -> discard.update() > 0);
    } finally {
      database.sql("ALTER TABLE ledger DROP CONSTRAINT bug").update();
    }
    count(sku, 7, thisMoment()).expect(200);

    takeReturn(order, basket(sku, 2, "restock", true)).expect(201);

    assertStock(sku, 9, 0);
  }

  @Test
  void aCountOlderThanTheLastIsStale() {
    var sku = product(500, 10);
    var noon = thisMoment();
    count(sku, 7).expect(200);

    count(sku, 9, noon).expect(409, "STALE_STOCK");

    assertStock(sku, 7, 0);
  }

  @Test
  void countsMadeNowAreNeverStale() {
    var sku = product(500, 0);

    assertThat(Crowd.tally(Crowd.of(30, n -> count(sku, 7)))).isEqualTo(Map.of("200", 30));
    assertStock(sku, 7, 0);
  }

  @Test
  void aBadCountChangesNothing() {
    var sku = product(500, 10);
    var path = "/products/" + sku + "/stock";

    count(sku, -1).expectInvalid("onHand");
    count(sku, 1_000_000_000_001L).expectInvalid("onHand");
    count(sku, 1, Instant.now().plusSeconds(3600)).expectInvalid("countedAt");
    DEPOT.put(path, Map.of()).expectInvalid("onHand");
    DEPOT.put(path, Map.of("onHand", 1.5)).expectInvalid("onHand");
    DEPOT.put(path, Map.of("onHand", 1, "reserved", 0)).expectInvalid("reserved");
    count("NOWHERE", 1).expect(404, "PRODUCT_NOT_FOUND");
    inventory("x", "storefront", "payments", "monitor").put(path, Map.of("onHand", 1)).expect(403);

    assertStock(sku, 10, 0);
  }
}
