package dev.holdfast.inventory.audit;

import dev.holdfast.platform.audit.Audit;
import dev.holdfast.platform.audit.Audit.Rule;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Holds each of inventory's counters against the records that it stands for. */
@Configuration(proxyBeanMethods = false)
class InventoryAudit {
  private static final String LINES =
      """
      reservations, json_to_recordset(lines)
          AS line (sku text COLLATE "C", quantity int, held int, gone int, back int, returned int)""";

  private static final Rule STOCK_MATCHES_PRODUCTS =
      new Rule(
          "STOCK_MATCHES_PRODUCTS",
          """
          SELECT sku AS subject, 'has a product or a stock row, but not both' AS detail
          FROM products FULL JOIN stock USING (sku)
          WHERE products.sku IS NULL OR stock.sku IS NULL""");

  private static final Rule LEDGER_SUMS_TO_STOCK =
      new Rule(
          "LEDGER_SUMS_TO_STOCK",
          """
          SELECT sku AS subject,
                 format('onHand is %s and reserved is %s, but the ledger sums to %s and %s',
                        on_hand, reserved, coalesce(on_hand_sum, 0), coalesce(reserved_sum, 0)) AS detail
          FROM stock
          FULL JOIN (SELECT sku, sum(on_hand_delta) AS on_hand_sum, sum(reserved_delta) AS reserved_sum
                     FROM ledger GROUP BY sku) AS sums USING (sku)
          WHERE (on_hand, reserved)
                IS DISTINCT FROM (coalesce(on_hand_sum, 0), coalesce(reserved_sum, 0))""");

  private static final Rule RESERVED_MATCHES_RESERVATIONS =
      new Rule(
          "RESERVED_MATCHES_RESERVATIONS",
          """
          SELECT sku AS subject,
                 format('reserved is %%s, but reservations hold %%s',
                        coalesce(reserved, 0), coalesce(held, 0)) AS detail
          FROM stock
          FULL JOIN (SELECT sku, sum(held) AS held FROM %s WHERE status = 'RESERVED' GROUP BY sku)
              AS holds USING (sku)
          WHERE coalesce(reserved, 0) <> coalesce(held, 0)"""
              .formatted(LINES));

  private static final Rule PURCHASES_MATCH_RESERVATIONS =
      new Rule(
          "PURCHASES_MATCH_RESERVATIONS",
          """
          SELECT sku AS subject,
                 format('%%s has %%s against the limit, but reservations add up to %%s',
                        customer_id, coalesce(units, 0), coalesce(kept, 0)) AS detail
          FROM purchases
          FULL JOIN (SELECT sku, customer_id, sum(quantity - returned) AS kept
                     FROM %s WHERE status = 'RESERVED' GROUP BY sku, customer_id)
              AS live USING (sku, customer_id)
          WHERE coalesce(units, 0) <> coalesce(kept, 0)"""
              .formatted(LINES));

  private static final Rule RESERVATION_ADDS_UP =
      new Rule(
          "RESERVATION_ADDS_UP",
          """
          SELECT order_id::text AS subject,
                 format('is %%s, and of %%s × %%s has %%s held, %%s gone, %%s back and %%s returned',
                        status, quantity, sku, held, gone, back, returned) AS detail
          FROM %s
          WHERE least(held, gone, back, returned) < 0 OR held + gone > quantity OR back > gone
             OR returned > quantity OR (status <> 'RESERVED' AND held <> 0)"""
              .formatted(LINES));

  private static final Rule NOTHING_NEGATIVE =
      new Rule(
          "NOTHING_NEGATIVE",
          """
          SELECT sku AS subject, format('onHand is %s and reserved is %s', on_hand, reserved) AS detail
          FROM stock WHERE on_hand < 0 OR reserved < 0
          UNION ALL
          SELECT sku, format('%s has %s against the limit', customer_id, units)
          FROM purchases WHERE units < 0""");

  @Bean
  Audit audit() {
    return new Audit(
        "SELECT (SELECT count(*) FROM stock) + (SELECT count(*) FROM reservations)",
        List.of(
            STOCK_MATCHES_PRODUCTS,
            LEDGER_SUMS_TO_STOCK,
            RESERVED_MATCHES_RESERVATIONS,
            PURCHASES_MATCH_RESERVATIONS,
            RESERVATION_ADDS_UP,
            NOTHING_NEGATIVE));
  }
}
