package dev.holdfast.system.warehouse;

import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InventoryAuditTest {
  /** A value to put into the row of an order of 2 units, and the one to put back. */
  record Fault(String rule, String statement, String wrong, String right) {}

  private static final String LEDGER = "UPDATE ledger SET %s WHERE order_id = :order::uuid";
  private static final String PURCHASES = "UPDATE purchases SET units = %s WHERE sku = :sku";
  private static final String LINES =
      "UPDATE reservations SET lines = jsonb_set(lines::jsonb, %s)::json WHERE order_id = :order::uuid";

  static Stream<Fault> faults() {
    return Stream.of(
        new Fault(
            "STOCK_MATCHES_PRODUCTS",
                "UPDATE products SET sku = %s WHERE name = 'Product ' || :sku",
            "'gone ' || :sku", ":sku"),
        new Fault("LEDGER_SUMS_TO_STOCK", LEDGER, "on_hand_delta = 1", "on_hand_delta = 0"),
        new Fault("LEDGER_SUMS_TO_STOCK", LEDGER, "reserved_delta = 3", "reserved_delta = 2"),
        new Fault("RESERVED_MATCHES_RESERVATIONS", LINES, "'{0,held}', '1'", "'{0,held}', '2'"),
        new Fault("RESERVATION_ADDS_UP", LINES, "'{0,gone}', '1'", "'{0,gone}', '0'"),
        new Fault("PURCHASES_MATCH_RESERVATIONS", PURCHASES, "1", "2"),
        new Fault("NOTHING_NEGATIVE", PURCHASES, "-1", "2"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void eachRuleFindsItsFault(Fault fault) {
    var sku = product(500, 10);
    var row = Map.of("sku", sku, "order", place("ada", basket(sku, 2)).expect(201).text("/id"));
    var sql = database(Service.INVENTORY);

    sql.sql(fault.statement().formatted(fault.wrong())).params(row).update();
    try {
      assertThat(violations())
          .containsAnyOf(fault.rule() + " " + sku, fault.rule() + " " + row.get("order"));
    } finally {
      sql.sql(fault.statement().formatted(fault.right())).params(row).update();
    }
    assertThat(violations()).isEmpty();
  }

  private static List<String> violations() {
    var report = inventory("watch", "monitor").get("/audit").expect(200).json();
    return report
        .get("violations")
        .valueStream()
        .map(it -> it.get("rule").stringValue() + " " + it.get("subject").stringValue())
        .toList();
  }
}
