package dev.holdfast.system.warehouse;

import static dev.holdfast.system.Shop.assertAuditsClean;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.warehouse.Depot.adjust;
import static dev.holdfast.system.warehouse.Depot.count;
import static dev.holdfast.system.warehouse.Depot.paidOrder;
import static dev.holdfast.system.warehouse.Depot.thisMoment;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Orders against everything else that writes the same rows. */
class RaceTest {
  private final String sku = product(500, 1000);

  @Test
  void countsAdjustmentsAndEditsDuringHeavyOrderingLoseNothing() {
    var counted = product(700, 1000);
    var lines = List.of(line(sku, 1), line(counted, 2));
    var admin = inventory("ops", "admin");

    Crowd.of(
        400,
        n ->
            switch (n % 10) {
              case 0 -> adjust(sku, 3).expect(200);
              case 1 -> count(counted, 900).expect(200);
              case 2 -> admin.patch("/products/" + sku, Map.of("price", n)).expect(200);
              case 3 -> cancel(place("ada", Map.of("lines", lines)).expect(201)).expect(200);
              default -> place("buyer-" + n, Map.of("lines", lines.reversed())).expect(201);
            });

    assertStock(sku, 1000 + 40 * 3, 240);
    assertStock(counted, 900, 480);
    assertAuditsClean();
  }

  @Test
  void aShipmentWhoseEventComesAfterACountThatSawItIsNotTakenOffAgain() throws SQLException {
    var order = paidOrder(sku, 4);

    try (var rival = new RivalTransaction()) {
      rival.run(
          "UPDATE reservations SET version = version WHERE order_id = ?::uuid", order.text("/id"));
      hasty(orders("depot", "warehouse")).post(pathOf(order) + "/ship").expect(202);
      count(sku, 996, thisMoment()).expect(200);
    }

    ship(order).expect(200);
    assertStock(sku, 996, 0);
  }

  @Test
  void anOrderThatWaitedForAnImportPaysTheImportsPrice() throws SQLException {
    Answer order;
    try (var rival = new RivalTransaction()) {
      rival.run("UPDATE products SET price = 900 WHERE sku = ?", sku);
      order = placeBehind(rival);
    }

    assertThat(decided(order).number("/total")).isEqualTo(900);
  }

  @Test
  void anOrderThatWaitedForAnotherReplicaSeesItsPurchases() throws SQLException {
    inventory("ops", "admin").patch("/products/" + sku, Map.of("maxPerCustomer", 1)).expect(200);

    try {
      Answer order;
      try (var rival = new RivalTransaction()) {
        order = placeBehind(rival);
        rival.run("INSERT INTO purchases (sku, customer_id, units) VALUES (?, 'ada', 1)", sku);
      }

      assertThat(decided(order).text("/reason")).isEqualTo("PURCHASE_LIMIT_REACHED");
    } finally {
      database(Service.INVENTORY).sql("DELETE FROM purchases WHERE sku = ?").param(sku).update();
    }
  }

  @Test
  void aMarkerFromAnotherReplicaStopsAnOrderThatIsAlreadyBeingDecided() throws SQLException {
    Answer order;
    try (var rival = new RivalTransaction()) {
      order = placeBehind(rival);
      rival.run(
          """
          INSERT INTO reservations (order_id, version, status, customer_id, lines, history)
          VALUES (?::uuid, 2, 'RELEASED', 'ada', json_build_array(json_build_object(
              'sku', ?, 'quantity', 1, 'held', 0, 'gone', 0, 'back', 0, 'returned', 0)), '[]')""",
          order.text("/id"),
          sku);
    }

    cancel(reread(order)).expect(200);
    assertStock(sku, 1000, 0);
    assertAuditsClean();
  }

  /** Leaves inventory having seen no row for the order, and waiting for the product's stock. */
  private Answer placeBehind(RivalTransaction rival) {
    rival.lockStockOf(sku);
    var order = hasty(orders("ada")).newKey().post("/orders", basket(sku, 1)).expect(202);
    rival.awaitWaiter();
    return order;
  }

  private static Client hasty(Client client) {
    return client.header("Prefer", "respond-async");
  }

  private static Answer decided(Answer order) {
    return eventually().until(() -> reread(order), now -> !now.text("/status").equals("PENDING"));
  }
}
