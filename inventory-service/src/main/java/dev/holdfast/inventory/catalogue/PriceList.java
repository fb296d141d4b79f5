package dev.holdfast.inventory.catalogue;

import dev.holdfast.platform.sql.Columns;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads products for a batch of orders, in plain SQL, since JPA would track each for changes. */
@Repository
public class PriceList {
  private final JdbcClient jdbc;

  PriceList(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public Map<String, ProductDetails> read(Collection<String> skus) {
    var products = new HashMap<String, ProductDetails>();
    if (skus.isEmpty()) return products;
    jdbc.sql("SELECT * FROM products WHERE sku = ANY(?)")
        .param(Columns.texts(skus))
        .query(
            row -> {
              products.put(
                  row.getString("sku"),
                  new ProductDetails(
                      row.getString("name"),
                      row.getString("brand"),
                      row.getLong("price"),
                      row.getString("currency"),
                      row.getBoolean("active"),
                      row.getObject("max_per_customer", Integer.class),
                      Columns.instant(row, "sale_starts_at"),
                      Columns.instant(row, "sale_ends_at")));
            });
    return products;
  }
}
