package dev.holdfast.order.store;

import dev.holdfast.order.model.Order;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.BatchTooLarge;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Writes;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The SQL of the {@code orders} table: whole batches in, whole batches out. */
@Repository
public class OrderStore {
  public static final Problem NOT_FOUND =
      Problem.notFound("ORDER_NOT_FOUND", "There is no such order.");

  static final RowMapper<Order> ORDER = (row, n) -> parse(row.getBytes(1));

  // An order of 500 lines is a thousand times the usual size, so a batch is bounded in bytes too.
  private static final String FITTING_STATES =
      """
      SELECT CASE WHEN sum(bytes) OVER (ROWS UNBOUNDED PRECEDING) - bytes < 4000000 THEN state END
      FROM (SELECT bytes, state FROM orders WHERE\s""";

  /** The first of the locked orders: as many as fit the heap, and at least one. */
  record Locked(List<Order> orders, boolean cutShort) {}

  private final JdbcClient jdbc;
  private final Writes writes;

  OrderStore(JdbcClient jdbc, Writes writes) {
    this.jdbc = jdbc;
    this.writes = writes;
  }

  public static Order parse(byte[] state) {
    return Json.MAPPER.readValue(state, Order.class);
  }

  public Order get(UUID id) {
    return find(id).orElseThrow(NOT_FOUND::toException);
  }

  /**
   * Whether at least so many orders have waited too long for a decision to be among the arrivals.
   */
  public boolean hasPending(int count) {
    return jdbc.sql("SELECT 1 FROM orders WHERE status = 'PENDING' ORDER BY id OFFSET ? LIMIT 1")
        .param(count - 1)
        .query(Integer.class)
        .optional()
        .isPresent();
  }

  public Optional<Order> find(UUID id) {
    return find(List.of(id)).stream().findFirst();
  }

  /** Arrivals too, and in one statement, which cannot miss an order that moves meanwhile. */
  List<Order> find(Collection<UUID> ids) {
    if (ids.isEmpty()) return List.of();
    var wanted = Columns.uuids(ids);
    return query(
        """
        SELECT state::text FROM orders WHERE id = ANY(?)
        UNION ALL
        SELECT state FROM arrived_orders WHERE id = ANY(?) AND last_id >= ? AND first_id <= ?""",
        wanted,
        wanted,
        Collections.min(ids, Ids.ORDER),
        Collections.max(ids, Ids.ORDER));
  }

  List<Order> findSettled(Collection<UUID> ids) {
    return query(
        "SELECT state FROM orders WHERE id = ANY(?) AND unsettled_since IS NULL",
        Columns.uuids(ids));
  }

  /** In id order, as every writer locks, so that two batches cannot deadlock. */
  List<Order> lock(Collection<UUID> ids) {
    var locked = lockWhere("id = ANY(?) ORDER BY id FOR NO KEY UPDATE", Columns.uuids(ids));
    if (locked.cutShort()) throw new BatchTooLarge();
    return locked.orders();
  }

  /**
   * Waits for no lock: an order that is busy, or that another replica sweeps, comes up next time.
   */
  Locked lockDue(Instant now, int most) {
    return lockWhere(
        "due_at <= ? ORDER BY due_at LIMIT ? FOR NO KEY UPDATE SKIP LOCKED",
        now.atOffset(ZoneOffset.UTC),
        most);
  }

  private Locked lockWhere(String condition, Object... parameters) {
    var states =
        jdbc.sql(FITTING_STATES + condition + ") AS locked")
            .params(parameters)
            .query((row, n) -> Optional.ofNullable(row.getBytes(1)))
            .list();
    var orders = states.stream().flatMap(Optional::stream).map(OrderStore::parse).toList();
    return new Locked(orders, orders.size() < states.size());
  }

  /**
   * A row that is not there cannot be locked, so another transaction may have written the same
   * order meanwhile. Then this fails, and the batch is decided again in the light of that row.
   */
  void insert(Collection<Order> unsorted) {
    if (unsorted.isEmpty()) return;
    var orders = unsorted.stream().sorted(Comparator.comparing(Order::id, Ids.ORDER)).toList();
    writes.add(
        """
        INSERT INTO orders (id, status, unsettled_since, refund_due, due_at, state, bytes, customer_id, reference)
        SELECT id, status, unsettled_since, refund_due, due_at, state::json, octet_length(state), customer_id, reference
        FROM unnest(?, ?, ?, ?, ?, ?, ?, ?)
          AS placed (id, status, unsettled_since, refund_due, due_at, state, customer_id, reference)""",
        changingColumns(orders)
            .text(order -> order.terms().customerId())
            .text(order -> order.terms().reference())
            .arrays());
  }

  void update(Collection<Order> locked) {
    if (locked.isEmpty()) return;
    writes.add(
        """
        UPDATE orders
        SET (status, unsettled_since, refund_due, due_at, state, bytes) = (next.status, next.unsettled_since, next.refund_due, next.due_at, next.state::json, octet_length(next.state))
        FROM unnest(?, ?, ?, ?, ?, ?) AS next (id, status, unsettled_since, refund_due, due_at, state)
        WHERE orders.id = next.id""",
        changingColumns(locked).arrays());
  }

  private static Columns<Order> changingColumns(Collection<Order> orders) {
    return Columns.<Order>of(orders)
        .uuid(Order::id)
        .name(Order::status)
        .timestamp(Order::unsettledSince)
        .bool(order -> order.account().refundDue())
        .timestamp(Order::dueAt)
        .json(order -> order);
  }

  private List<Order> query(String sql, Object... parameters) {
    return jdbc.sql(sql).params(parameters).query(ORDER).list();
  }
}
