package dev.holdfast.inventory.reservation;

import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Writes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The units that each customer has of each product. The lock on its stock guards a product's. */
@Repository
class Purchases {
  private final JdbcClient jdbc;
  private final Writes writes;

  Purchases(JdbcClient jdbc, Writes writes) {
    this.jdbc = jdbc;
    this.writes = writes;
  }

  Map<Purchase, Long> read(Set<Purchase> wanted) {
    var units = new HashMap<Purchase, Long>();
    if (wanted.isEmpty()) return units;
    jdbc.sql(
            """
            SELECT sku, customer_id, units
            FROM purchases JOIN unnest(?, ?) AS wanted (sku, customer_id) USING (sku, customer_id)""")
        .params(Columns.of(wanted).text(Purchase::sku).text(Purchase::customerId).arrays())
        .query(
            row -> {
              units.put(
                  new Purchase(row.getString("sku"), row.getString("customer_id")),
                  row.getLong("units"));
            });
    return units;
  }

  void add(Map<Purchase, Long> deltas) {
    if (deltas.isEmpty()) return;
    writes.add(
        """
        INSERT INTO purchases (sku, customer_id, units) SELECT * FROM unnest(?, ?, ?)
        ON CONFLICT (sku, customer_id) DO UPDATE SET units = purchases.units + excluded.units""",
        Columns.of(deltas.keySet())
            .text(Purchase::sku)
            .text(Purchase::customerId)
            .bigint(deltas::get)
            .arrays());
  }
}
