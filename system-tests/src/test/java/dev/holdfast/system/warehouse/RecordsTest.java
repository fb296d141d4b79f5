package dev.holdfast.system.warehouse;

import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.takeReturn;
import static dev.holdfast.system.warehouse.Depot.DEPOT;
import static dev.holdfast.system.warehouse.Depot.adjust;
import static dev.holdfast.system.warehouse.Depot.paidOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Crowd;
import java.util.Collections;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The ledger and the reservations. */
class RecordsTest {
  private final String sku = product(500, 10);

  @Test
  void theLedgerAndTheReservationTellAnOrdersWholeLife() {
    adjust(sku, 2).expect(200);
    var order = paidOrder(sku, 5);
    var id = order.text("/id");
    takeReturn(order, basket(sku, 1, "restock", true)).expect(201);
    takeReturn(order, basket(sku, 1, "restock", false)).expect(201);
    ship(order).expect(200);
    takeReturn(order, basket(sku, 1, "restock", true)).expect(201);

    assertThat(DEPOT.all("/products/" + sku + "/ledger?limit=2"))
        .map(it -> fields(it, "kind", "onHandDelta", "reservedDelta", "orderId", "reason"))
        .containsExactly(
            "RESTOCK 1 0 " + id + " -",
            "SHIP -3 -3 " + id + " -",
            "WRITE_OFF -1 -1 " + id + " -",
            "RELEASE 0 -1 " + id + " -",
            "RESERVE 0 5 " + id + " -",
            "ADJUSTMENT 2 0 - Checked",
            "COUNT 10 0 - -");

    var reservation = DEPOT.get("/reservations/" + id).expect(200).json();
    assertThat(fields(reservation, "orderId", "customerId", "status", "reason"))
        .isEqualTo(id + " ada RESERVED -");
    assertThat(reservation.get("lines"))
        .map(it -> fields(it, "sku", "quantity", "held", "gone", "back", "returned"))
        .containsExactly(sku + " 5 0 4 1 3");
    assertThat(reservation.get("history"))
        .map(step -> fields(step, "kind"))
        .containsExactly("RESERVED", "RETURNED", "RETURNED", "SHIPPED", "RETURNED");
  }

  @Test
  void reservationsAreListedNewestFirstWithRefusalsAndReleases() {
    var cancelled = cancel(place("ada", basket(sku, 1))).expect(200);
    var refused = place("ada", basket(sku, 11)).expect(409).text("/orderId");
    var held = place("ada", basket(sku, 1)).expect(201).text("/id");

    var monitor = inventory("watch", "monitor");
    var first = monitor.get("/reservations?limit=1").expect(200);
    var all = monitor.all("/reservations?limit=1000");

    assertThat(first.json().at("/items/0").propertyNames())
        .containsExactly("orderId", "customerId", "status", "version", "reason", "lines");
    assertThat(all)
        .map(row -> fields(row, "orderId", "status", "version", "reason"))
        .doesNotHaveDuplicates()
        .containsSubsequence(
            held + " RESERVED 1 -",
            refused + " REJECTED 1 INSUFFICIENT_STOCK",
            cancelled.text("/id") + " RELEASED " + cancelled.number("/version") + " -");
  }

  @Test
  void aPageOfVeryLongOrdersEndsEarlyAndTheNextGoesOn() {
    var lines = IntStream.range(0, 500).mapToObj(n -> line("NOWHERE-" + n, 1)).toList();
    var ids = Crowd.of(41, n -> place("ada", Map.of("lines", lines)).expect(409).text("/orderId"));

    var page = DEPOT.get("/reservations?limit=1000").expect(200);

    assertThat(page.json().get("items")).hasSize(40);
    assertThat(
            DEPOT
                .get("/reservations?limit=1&cursor=" + page.text("/nextCursor"))
                .text("/items/0/orderId"))
        .isEqualTo(Collections.min(ids));
  }

  @Test
  void whatIsUnknownOrMalformedIsSaidSo() {
    DEPOT.get("/reservations/" + UUID.randomUUID()).expect(404, "RESERVATION_NOT_FOUND");
    DEPOT.get("/reservations/nonsense").expectInvalid("orderId");
    DEPOT.get("/reservations?cursor=YWJj").expectInvalid("cursor");
    DEPOT.get("/products/NOWHERE/ledger").expect(404, "PRODUCT_NOT_FOUND");
    DEPOT.get("/products/" + sku + "/ledger?cursor=YWJj").expectInvalid("cursor");
  }

  @Test
  void neitherIsForCustomersOrTheStorefront() {
    var id = place("ada", basket(sku, 1)).expect(201).text("/id");
    var owner = inventory("ada", "storefront", "payments");

    owner.get("/reservations/" + id).expect(403);
    owner.get("/reservations").expect(403);
    owner.get("/products/" + sku + "/ledger").expect(403);
  }

  private static String fields(JsonNode object, String... names) {
    return Stream.of(names)
        .map(object::required)
        .map(value -> value.isNull() ? "-" : value.asString())
        .collect(Collectors.joining(" "));
  }
}
