package dev.holdfast.system.operations;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.launcher.service.Service;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Holds an overview's running totals against a count of the rows themselves. */
record Recount(Site site, JsonNode overview) {
  private static final String ORDERS = "SELECT count(*) FROM orders";

  static void check(Site site, int replica) throws IOException {
    var overview = site.client(ORDER, replica, "watcher", "monitor").get("/overview").expect(200);
    new Recount(site, overview.json()).check();
  }

  private void check() throws IOException {
    for (var status : OrderStatus.values()) {
      compare(ORDER, "/byStatus/" + status, ORDERS + " WHERE status = '" + status + "'");
    }
    compare(ORDER, "/outcomes/PLACED", ORDERS);
    compare(
        ORDER, "/outcomes/RESERVED", ORDERS + " WHERE state #> '{stage,expiresAt}' IS NOT NULL");
    compare(ORDER, "/unsettled/count", ORDERS + " WHERE unsettled_since IS NOT NULL");
    compare(INVENTORY, "/onHand", "SELECT coalesce(sum(on_hand), 0) FROM stock");
    compare(INVENTORY, "/reserved", "SELECT coalesce(sum(reserved), 0) FROM stock");
    compare(COUPON, "/claimed", "SELECT count(*) FROM issued_coupons");
    compare(COUPON, "/used", "SELECT count(order_id) FROM issued_coupons");
    for (var service : Service.values()) {
      assertThat(facts(service).at("/deadLetters"))
          .hasToString(count(service, "SELECT count(*) FROM dead_letters"));
    }
  }

  private void compare(Service service, String total, String query) throws IOException {
    assertThat(facts(service).at("/totals" + total)).as(total).hasToString(count(service, query));
  }

  private JsonNode facts(Service service) {
    return overview.at("/parts/" + List.of(Service.values()).indexOf(service) + "/facts");
  }

  private String count(Service service, String query) throws IOException {
    return site.database(service).sql(query).query(BigDecimal.class).single().toPlainString();
  }
}
