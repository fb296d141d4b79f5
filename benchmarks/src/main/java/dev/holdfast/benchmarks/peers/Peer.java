package dev.holdfast.benchmarks.peers;

import dev.holdfast.benchmarks.peers.Outcome.Line;
import dev.holdfast.benchmarks.peers.Outcome.Order;
import dev.holdfast.benchmarks.peers.Outcome.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** One way to place an order, on top of the SQL that the ways have in common. */
abstract class Peer {
  record Stock(String sku, long onHand, long reserved, long available) {
    Stock(String sku, long onHand, long reserved) {
      this(sku, onHand, reserved, Math.max(0, onHand - reserved));
    }
  }

  record Product(String name, long price, String currency, long available, long version) {}

  static final String PRODUCTS =
      "SELECT name, price, currency, on_hand - reserved, version FROM unnest(?) WITH ORDINALITY AS wanted (sku, n)"
          + " JOIN products USING (sku) ORDER BY n";

  final JdbcClient db;
  final TransactionTemplate transaction;

  Peer(DataSource database) {
    db = JdbcClient.create(database);
    transaction = new TransactionTemplate(new JdbcTransactionManager(database));
  }

  abstract Outcome place(Purchase purchase);

  void putProduct(String sku, String name, long price, String currency) {
    db.sql(
            """
            INSERT INTO products VALUES (?, ?, ?, ?) ON CONFLICT (sku)
            DO UPDATE SET name = excluded.name, price = excluded.price, currency = excluded.currency""")
        .params(sku, name, price, currency)
        .update();
  }

  void putStock(String sku, long onHand) {
    db.sql("UPDATE products SET on_hand = ?, version = version + 1 WHERE sku = ?")
        .params(onHand, sku)
        .update();
  }

  Optional<Stock> stock(String sku) {
    return db.sql("SELECT on_hand, reserved FROM products WHERE sku = ?")
        .param(sku)
        .query((row, n) -> new Stock(sku, row.getLong(1), row.getLong(2)))
        .optional();
  }

  /** Runs {@link #PRODUCTS}, with or without a locking clause. */
  final List<Product> products(String sql, Purchase purchase) {
    return db.sql(sql)
        .param(purchase.skus())
        .query(
            (row, n) ->
                new Product(
                    row.getString(1),
                    row.getLong(2),
                    row.getString(3),
                    row.getLong(4),
                    row.getLong(5)))
        .list();
  }

  static Outcome decide(Purchase purchase, List<Product> products) {
    if (products.size() < purchase.skus().length) return Refusal.PRODUCT_NOT_FOUND;
    var lines = new ArrayList<Line>();
    for (int i = 0; i < products.size(); i++) {
      var product = products.get(i);
      if (product.available() < purchase.quantities()[i]) return Refusal.INSUFFICIENT_STOCK;
      lines.add(
          new Line(purchase.skus()[i], product.name(), purchase.quantities()[i], product.price()));
    }
    return new Order(purchase.id(), products.getFirst().currency(), lines);
  }

  /** Inserts the order, its lines and its ledger rows in one round trip. False for a repeat. */
  final boolean insert(Purchase purchase, Order order) {
    var lines = order.lines();
    return db.sql("SELECT record_order(?, ?, ?, ?, ?, ?, ?, ?)")
        .params(order.id(), purchase.customer(), purchase.key(), order.currency())
        .param(lines.stream().map(Line::sku).toArray(String[]::new))
        .param(lines.stream().map(Line::name).toArray(String[]::new))
        .param(lines.stream().mapToInt(Line::quantity).toArray())
        .param(lines.stream().mapToLong(Line::unitPrice).toArray())
        .query((row, n) -> row.getBoolean(1))
        .single();
  }

  /** The order that an earlier request with the same key made. */
  final Optional<Outcome> earlier(Purchase purchase) {
    return db.sql(
            """
            SELECT id, currency, sku, name, quantity, unit_price FROM orders JOIN order_lines ON order_id = id
            WHERE customer_id = ? AND idempotency_key = ? ORDER BY sku""")
        .params(purchase.customer(), purchase.key())
        .query(
            rows -> {
              if (!rows.next()) return Optional.empty();
              var id = rows.getObject(1, UUID.class);
              var currency = rows.getString(2);
              var lines = new ArrayList<Line>();
              do {
                lines.add(
                    new Line(
                        rows.getString(3), rows.getString(4), rows.getInt(5), rows.getLong(6)));
              } while (rows.next());
              return Optional.of(new Order(id, currency, lines));
            });
  }
}
