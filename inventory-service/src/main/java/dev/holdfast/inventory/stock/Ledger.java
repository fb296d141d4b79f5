package dev.holdfast.inventory.stock;

import static java.util.Objects.requireNonNull;

import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Writes;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Every movement of every product. */
@Repository
public class Ledger {
  /**
   * What has come onto a shelf and left it since some time.
   *
   * @param lowest the lowest that the running sum has been
   */
  record Since(long sum, long lowest) {
    static final Since NOTHING = new Since(0, 0);

    /** The same as applying the movements one by one and stopping at 0 each time. */
    long onTopOf(long counted) {
      return Math.max(counted, -lowest) + sum;
    }
  }

  private record Line(long id, Movement movement) {}

  private final JdbcClient jdbc;
  private final Writes writes;

  Ledger(JdbcClient jdbc, Writes writes) {
    this.jdbc = jdbc;
    this.writes = writes;
  }

  /** Newest first, so that the pages of one walk add up to the stock at its start. */
  public Page<Movement> page(String sku, PageRequest request) {
    var lines =
        jdbc.sql("SELECT * FROM ledger WHERE sku = ? AND id < ? ORDER BY id DESC LIMIT ?")
            .params(sku, request.after(Long::valueOf, Long.MAX_VALUE), request.rowsToFetch())
            .query((row, n) -> new Line(row.getLong("id"), movement(row)))
            .list();
    return request.page(lines, Line::id).map(Line::movement);
  }

  void append(List<Movement> movements) {
    writes.add(
        """
        INSERT INTO ledger (sku, kind, on_hand_delta, reserved_delta, order_id, reason, at)
        SELECT * FROM unnest(?, ?, ?, ?, ?, ?, ?)""",
        Columns.of(movements)
            .text(Movement::sku)
            .name(Movement::kind)
            .bigint(Movement::onHandDelta)
            .bigint(Movement::reservedDelta)
            .uuid(Movement::orderId)
            .text(Movement::reason)
            .timestamp(Movement::at)
            .arrays());
  }

  /** Leaves corrections out: they made up for a wrong figure, which a count replaces. */
  Map<String, Since> shelfMovementsAfter(Instant time, Collection<String> skus) {
    var bySku = new HashMap<String, Since>();
    jdbc.sql(
            """
            SELECT sku, sum(on_hand_delta) AS sum, min(running) AS lowest
            FROM (SELECT sku, on_hand_delta,
                         sum(on_hand_delta) OVER (PARTITION BY sku ORDER BY at, id) AS running
                  FROM ledger
                  WHERE sku = ANY(?) AND at > ?
                    AND kind IN ('ADJUSTMENT', 'SHIP', 'WRITE_OFF', 'RESTOCK')) AS later
            GROUP BY sku""")
        .params(Columns.texts(skus), time.atOffset(ZoneOffset.UTC))
        .query(
            row -> {
              bySku.put(row.getString("sku"), new Since(row.getLong("sum"), row.getLong("lowest")));
            });
    return bySku;
  }

  private static Movement movement(ResultSet row) throws SQLException {
    return new Movement(
        row.getString("sku"),
        Movement.Kind.valueOf(row.getString("kind")),
        row.getLong("on_hand_delta"),
        row.getLong("reserved_delta"),
        row.getObject("order_id", UUID.class),
        row.getString("reason"),
        requireNonNull(Columns.instant(row, "at")));
  }
}
