package dev.holdfast.system.monitoring;

import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Client;
import java.sql.SQLException;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class MetricsTest {
  @Test
  void ordersAreCountedAndTimedAndNoLabelNamesThem() {
    var sku = product(1000, 1);
    var customer = unique("counted");
    var order = place(customer, basket(product(1000, 1), 1)).expect(201);
    var before = Scrape.of(ORDER);

    place(customer, basket(sku, 1)).expect(201);
    place(customer, basket(sku, 1)).expect(409, "INSUFFICIENT_STOCK");
    Client.of(admin(ORDER).base()).get("/orders/" + order.text("/id")).expect(401);

    assertRise(before, 2, it -> it.sum("holdfast_orders_total", "PLACED"));
    assertRise(before, 1, it -> it.sum("holdfast_orders_total", "RESERVED"));
    assertRise(before, 1, it -> it.sum("holdfast_rejections_total", "INSUFFICIENT_STOCK"));
    assertRise(before, 2, it -> it.sum("holdfast_decision_seconds_count"));
    assertRise(before, 2, it -> it.sum("holdfast_batch_size_sum", "order-placements"));
    assertRise(before, 1, it -> it.sum("holdfast_problems_total", "UNAUTHORIZED"));
    assertThat(Scrape.of(Service.values()).samples())
        .noneMatch(sample -> sample.contains(sku))
        .noneMatch(sample -> sample.contains(customer))
        .noneMatch(sample -> sample.contains(order.text("/id")));
  }

  @Test
  void aRouteIsOneSeriesWhetherOrNotItIsTakenDirectly() {
    var sku = product(1000, 3);
    ToDoubleFunction<Scrape> created =
        it -> it.sum("http_server_requests_seconds_count", "uri=\"/orders\"", "\"201\"");
    place("direct", basket(sku, 1)).expect(201);

    var unusual = orders("indirect").header("Accept", "application/*").header("Prefer", "wait=30");
    unusual.newKey().post("/orders", basket(sku, 1)).expect(201);

    // A call is timed once its answer has left, so the last may not be counted yet.
    var both = eventually().until(() -> Scrape.of(ORDER), it -> created.applyAsDouble(it) >= 2);
    assertThat(both.matching("http_server_requests_seconds_count", "uri=\"/orders\"", "\"201\""))
        .hasSize(1);
  }

  @Test
  void aFigureThatCannotBeReadIsNotZero() throws SQLException {
    try (var lock = new TableLock(INVENTORY, "dead_letters", "ACCESS EXCLUSIVE")) {
      var scrape =
          eventually().until(() -> Scrape.of(INVENTORY), it -> it.sum("holdfast_database_up") == 0);

      assertThat(scrape.sum("holdfast_dead_letters")).isNaN();
      assertThat(scrape.sum("holdfast_units_on_hand")).isNaN();
      eventually().until(() -> lock.waiters() == 0);
    }
    eventually().until(() -> Scrape.of(INVENTORY).sum("holdfast_database_up") == 1);
  }

  private static void assertRise(Scrape before, double by, ToDoubleFunction<Scrape> figure) {
    double expected = figure.applyAsDouble(before) + by;
    eventually()
        .untilAsserted(
            () -> assertThat(figure.applyAsDouble(Scrape.of(ORDER))).isEqualTo(expected));
  }
}
