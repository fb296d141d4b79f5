package dev.holdfast.inventory.spreadsheet;

import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Columns;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Locks and writes products by the thousand. */
@Repository
class ProductWriter {
  private static final String LOCK_TIMEOUT = "55P03";

  private final JdbcClient jdbc;

  ProductWriter(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /**
   * Lets one import write at a time, over all replicas. A product that does not exist yet has no
   * row to lock in order, so two imports that mix new and old ones could deadlock.
   */
  void awaitTurn() {
    try {
      jdbc.sql("SELECT pg_advisory_xact_lock(hashtext('product import'))").query().singleRow();
    } catch (DataAccessException e) {
      if (e.getCause() instanceof SQLException sql && LOCK_TIMEOUT.equals(sql.getSQLState())) {
        throw Problem.of(503, "BUSY", "Another import is running. Try again when it has ended.")
            .toException();
      }
      throw e;
    }
  }

  /** Returns the SKUs that are products. */
  List<String> lock(Collection<String> skus) {
    return jdbc.sql("SELECT sku FROM products WHERE sku = ANY(?) ORDER BY sku FOR NO KEY UPDATE")
        .param(Columns.texts(skus))
        .query((row, n) -> row.getString(1))
        .list();
  }

  /** If someone has just created one of these, it conflicts, and the import starts again. */
  void insert(Map<String, ProductDetails> products) {
    write(
        """
        INSERT INTO products (sku, name, brand, price, currency, active, max_per_customer,
                              sale_starts_at, sale_ends_at)
        SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        products);
  }

  void update(Map<String, ProductDetails> products) {
    write(
        """
        UPDATE products
        SET name = new.name, brand = new.brand, price = new.price, currency = new.currency,
            active = new.active, max_per_customer = new.max_per_customer,
            sale_starts_at = new.sale_starts_at, sale_ends_at = new.sale_ends_at
        FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?) AS new
             (sku, name, brand, price, currency, active, max_per_customer, sale_starts_at, sale_ends_at)
        WHERE products.sku = new.sku""",
        products);
  }

  private void write(String statement, Map<String, ProductDetails> products) {
    if (products.isEmpty()) return;
    jdbc.sql(statement)
        .params(
            Columns.of(products.entrySet())
                .text(Map.Entry::getKey)
                .text(product -> product.getValue().name())
                .text(product -> product.getValue().brand())
                .bigint(product -> product.getValue().price())
                .text(product -> product.getValue().currency())
                .bool(product -> product.getValue().active())
                .integer(product -> product.getValue().maxPerCustomer())
                .timestamp(product -> product.getValue().saleStartsAt())
                .timestamp(product -> product.getValue().saleEndsAt())
                .arrays())
        .update();
  }
}
