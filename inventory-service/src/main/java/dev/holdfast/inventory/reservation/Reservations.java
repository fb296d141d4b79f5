package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.sql.BatchTooLarge;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Writes;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The table of reservations. */
@Repository
class Reservations {
  private static final int LINES_AT_ONCE = 20_000;
  private static final String GIVEN =
      "unnest(?, ?, ?, ?, ?, ?, ?) AS given (order_id, customer_id, status, version, reason, lines, history)";

  private final JdbcClient jdbc;
  private final Writes writes;

  Reservations(JdbcClient jdbc, Writes writes) {
    this.jdbc = jdbc;
    this.writes = writes;
  }

  Optional<Reservation> find(UUID orderId) {
    return jdbc.sql("SELECT * FROM reservations WHERE order_id = ?")
        .param(orderId)
        .query((row, n) -> reservation(row))
        .optional();
  }

  /** Newest first. A page of very long orders ends early, so that it fits the heap. */
  Page<Reservation> page(PageRequest asked) {
    int fitting =
        jdbc.sql(
                """
                SELECT count(*)
                FROM (SELECT sum(json_array_length(lines)) OVER (ORDER BY order_id DESC) AS so_far
                      FROM reservations WHERE order_id < ? ORDER BY order_id DESC LIMIT ?) AS page
                WHERE so_far <= ?""")
            .params(asked.belowId(), asked.limit(), LINES_AT_ONCE)
            .query(Integer.class)
            .single();
    var request = new PageRequest(Math.max(1, fitting), asked.cursor());
    var rows =
        jdbc.sql("SELECT * FROM reservations WHERE order_id < ? ORDER BY order_id DESC LIMIT ?")
            .params(request.belowId(), request.rowsToFetch())
            .query((row, n) -> reservation(row))
            .list();
    return request.page(rows, Reservation::orderId);
  }

  Map<UUID, Reservation> lock(Collection<UUID> orderIds) {
    var found = new HashMap<UUID, Reservation>();
    var lines = new AtomicInteger();
    jdbc.sql(
            "SELECT * FROM reservations WHERE order_id = ANY(?) ORDER BY order_id FOR NO KEY UPDATE")
        .param(Columns.uuids(orderIds))
        .query(
            row -> {
              var reservation = reservation(row);
              if (lines.addAndGet(reservation.lines().size()) > LINES_AT_ONCE)
                throw new BatchTooLarge();
              found.put(reservation.orderId(), reservation);
            });
    return found;
  }

  /**
   * A row that is not there cannot be locked, so another replica may have decided the same order
   * meanwhile. Then this fails, and the batch is decided again in the light of that row.
   */
  void insert(List<Reservation> created) {
    write(
        """
        INSERT INTO reservations (order_id, customer_id, status, version, reason, lines, history)
        SELECT order_id, customer_id, status, version, reason, lines::json, history::json
        FROM %s ORDER BY order_id"""
            .formatted(GIVEN),
        created);
  }

  void update(List<Reservation> locked) {
    write(
        """
        UPDATE reservations
        SET status = given.status, version = given.version, reason = given.reason,
            lines = given.lines::json, history = given.history::json
        FROM %s WHERE reservations.order_id = given.order_id"""
            .formatted(GIVEN),
        locked);
  }

  private void write(String statement, List<Reservation> rows) {
    if (rows.isEmpty()) return;
    writes.add(
        statement,
        Columns.of(rows)
            .uuid(Reservation::orderId)
            .text(Reservation::customerId)
            .name(Reservation::status)
            .integer(Reservation::version)
            .name(Reservation::reason)
            .json(Reservation::lines)
            .json(Reservation::history)
            .arrays());
  }

  private static Reservation reservation(ResultSet row) throws SQLException {
    var reason = row.getString("reason");
    return new Reservation(
        row.getObject("order_id", UUID.class),
        row.getString("customer_id"),
        Reservation.Status.valueOf(row.getString("status")),
        row.getInt("version"),
        reason == null ? null : Rejection.valueOf(reason),
        List.of(Json.MAPPER.readValue(row.getString("lines"), Reservation.Line[].class)),
        List.of(Json.MAPPER.readValue(row.getString("history"), Reservation.Step[].class)));
  }
}
