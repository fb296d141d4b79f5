package dev.holdfast.coupon.redemption;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.coupon.issued.Changes;
import dev.holdfast.platform.sql.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class RedemptionStore {
  record Dated(Redemption redemption, Instant createdAt, Instant statusSince) {}

  private final JdbcClient jdbc;

  RedemptionStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Map<UUID, Redemption> lock(Collection<UUID> orderIds) {
    return jdbc
        .sql(
            "SELECT * FROM redemptions WHERE order_id = ANY(?) ORDER BY order_id FOR NO KEY UPDATE")
        .param(Columns.uuids(orderIds))
        .query((row, n) -> read(row))
        .list()
        .stream()
        .collect(Collectors.toMap(Redemption::orderId, redemption -> redemption));
  }

  void write(Map<UUID, Redemption> before, Map<UUID, Redemption> after) {
    var changes = new Changes<>(before, after);
    insert(changes.added());
    update(changes.altered());
  }

  Optional<Redemption> find(UUID orderId) {
    return findDated(orderId).map(Dated::redemption);
  }

  Optional<Dated> findDated(UUID orderId) {
    return jdbc.sql("SELECT * FROM redemptions WHERE order_id = ?")
        .param(orderId)
        .query(
            (row, n) ->
                new Dated(
                    read(row),
                    requireNonNull(Columns.instant(row, "created_at")),
                    requireNonNull(Columns.instant(row, "status_since"))))
        .optional();
  }

  List<Redemption> newestBelow(UUID orderId, int rows) {
    return jdbc.sql("SELECT * FROM redemptions WHERE order_id < ? ORDER BY order_id DESC LIMIT ?")
        .params(orderId, rows)
        .query((row, n) -> read(row))
        .list();
  }

  /**
   * If another replica has just stored one of these orders, the conflict must fail the batch, whose
   * next attempt sees that row. With DO NOTHING, a marker could lose to a redeem and leak a coupon.
   */
  private void insert(List<Redemption> redemptions) {
    if (redemptions.isEmpty()) return;
    jdbc.sql(
            """
            INSERT INTO redemptions (order_id, status, version, coupon_id, discount, reason)
            SELECT * FROM unnest(?, ?, ?, ?, ?, ?) ORDER BY 1""")
        .params(
            progress(redemptions)
                .uuid(Redemption::couponId)
                .bigint(Redemption::discount)
                .name(Redemption::reason)
                .arrays())
        .update();
  }

  private void update(List<Redemption> redemptions) {
    if (redemptions.isEmpty()) return;
    jdbc.sql(
            """
            UPDATE redemptions
            SET status = new.status, version = new.version,
                status_since = CASE WHEN redemptions.status = new.status THEN status_since ELSE date_trunc('milliseconds', now()) END
            FROM unnest(?, ?, ?) AS new (order_id, status, version)
            WHERE redemptions.order_id = new.order_id""")
        .params(progress(redemptions).arrays())
        .update();
  }

  private static Columns<Redemption> progress(List<Redemption> redemptions) {
    return Columns.<Redemption>of(redemptions)
        .uuid(Redemption::orderId)
        .name(Redemption::status)
        .integer(Redemption::version);
  }

  private static Redemption read(ResultSet row) throws SQLException {
    var reason = row.getString("reason");
    return new Redemption(
        row.getObject("order_id", UUID.class),
        Redemption.Status.valueOf(row.getString("status")),
        row.getInt("version"),
        row.getObject("coupon_id", UUID.class),
        row.getObject("discount", Long.class),
        reason == null ? null : Rejection.valueOf(reason));
  }
}
