package dev.holdfast.order.store;

import dev.holdfast.order.model.Order;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Columns;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The SQL of the {@code orders} table: whole batches in, whole batches out. */
@Repository
public class OrderStore {
  public static final Problem NOT_FOUND =
      Problem.notFound("ORDER_NOT_FOUND", "There is no such order.");

  private final JdbcClient jdbc;

  OrderStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public static Order parse(byte[] state) {
    return Json.MAPPER.readValue(state, Order.class);
  }

  public Order get(UUID id) {
    return query("SELECT state FROM orders WHERE id = ?", id).stream()
        .findFirst()
        .orElseThrow(NOT_FOUND::toException);
  }

  List<Order> findSettled(Collection<UUID> ids) {
    return query("SELECT state FROM orders WHERE id = ANY(?) AND settled", Columns.uuids(ids));
  }

  /** In id order, as every writer locks, so that two batches cannot deadlock. */
  List<Order> lock(Collection<UUID> ids) {
    return query(
        "SELECT state FROM orders WHERE id = ANY(?) ORDER BY id FOR NO KEY UPDATE",
        Columns.uuids(ids));
  }

  /**
   * Waits for no lock: an order that is busy, or that another replica sweeps, comes up next time.
   */
  List<Order> lockDue(Instant now, int most) {
    return query(
        "SELECT state FROM orders WHERE due_at <= ? ORDER BY due_at LIMIT ? FOR NO KEY UPDATE SKIP LOCKED",
        now.atOffset(ZoneOffset.UTC),
        most);
  }

  void insert(List<Order> orders) {
    jdbc.sql(
            """
            INSERT INTO orders (id, status, settled, refund_due, due_at, state, customer_id, reference)
            SELECT id, status, settled, refund_due, due_at, state::json, customer_id, reference
            FROM unnest(?, ?, ?, ?, ?, ?, ?, ?)
              AS placed (id, status, settled, refund_due, due_at, state, customer_id, reference)""")
        .params(
            changingColumns(orders)
                .text(order -> order.terms().customerId())
                .text(order -> order.terms().reference())
                .arrays())
        .update();
  }

  void update(Collection<Order> locked) {
    if (locked.isEmpty()) return;
    jdbc.sql(
            """
            UPDATE orders
            SET (status, settled, refund_due, due_at, state)
              = (next.status, next.settled, next.refund_due, next.due_at, next.state::json)
            FROM unnest(?, ?, ?, ?, ?, ?) AS next (id, status, settled, refund_due, due_at, state)
            WHERE orders.id = next.id""")
        .params(changingColumns(locked).arrays())
        .update();
  }

  private static Columns<Order> changingColumns(Collection<Order> orders) {
    return Columns.<Order>of(orders)
        .uuid(Order::id)
        .name(Order::status)
        .bool(Order::settled)
        .bool(order -> order.account().refundDue())
        .timestamp(Order::dueAt)
        .json(order -> order);
  }

  private List<Order> query(String sql, Object... parameters) {
    return jdbc.sql(sql).params(parameters).query((row, n) -> parse(row.getBytes(1))).list();
  }
}
