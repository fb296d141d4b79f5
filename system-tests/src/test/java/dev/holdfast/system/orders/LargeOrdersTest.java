package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.stock;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Crowd;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Together these orders are several times what one batch may load. */
class LargeOrdersTest {
  private static final int ORDERS = 60;

  @Test
  void manyOfTheLargestOrdersAreCancelledAndExpireTogether() {
    var prefix = unique("LARGE") + "-";
    var skus = IntStream.range(0, 500).mapToObj(n -> prefix + n).toList();
    var csv =
        skus.stream()
            .map(sku -> sku + "," + "n".repeat(200) + ",1,EUR," + ORDERS + "\n")
            .collect(joining("", "sku,name,price,currency,on_hand\n", ""));
    admin(Service.INVENTORY)
        .header("Content-Type", "text/csv")
        .post("/product-imports", csv)
        .expect(200);
    var body =
        Map.of("lines", skus.stream().map(sku -> line(sku, 1)).toList(), "reference", prefix);
    var orders = Crowd.of(ORDERS, n -> place("ada", body).expect(201));

    Crowd.of(ORDERS / 2, n -> cancel(orders.get(n)).expect(200));
    assertStock(skus.getLast(), ORDERS, ORDERS / 2);

    int due =
        database(Service.ORDER)
            .sql(
                """
                UPDATE orders SET due_at = now(),
                    state = jsonb_set(state::jsonb, '{stage,expiresAt}', state::jsonb #> '{terms,createdAt}')::json
                WHERE reference = ? AND status = 'RESERVED'""")
            .param(prefix)
            .update();

    assertThat(due).isEqualTo(ORDERS / 2);
    eventually().until(() -> stock(skus.getLast()).number("/reserved") == 0);
    assertStock(skus.getFirst(), ORDERS, 0);
  }
}
