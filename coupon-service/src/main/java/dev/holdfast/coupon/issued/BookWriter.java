package dev.holdfast.coupon.issued;

import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.tally.Tallies;
import dev.holdfast.platform.tally.Tally;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Writes what a batch changed in the book, with one statement for each kind of change. */
@Repository
public class BookWriter {
  /** The name under which the number of issued coupons is tallied. */
  public static final String CLAIMED = "claimed";

  /** Likewise for those that an order is using. */
  public static final String USED = "used";

  private final JdbcClient jdbc;
  private final Tallies tallies;

  BookWriter(JdbcClient jdbc, Tallies tallies) {
    this.jdbc = jdbc;
    this.tallies = tallies;
  }

  /** {@code before} must come from {@link BookReader#lock} in the same transaction. */
  public void write(CouponBook before, CouponBook after) {
    countByCode(new Changes<>(before.campaigns(), after.campaigns()).addedOrAltered());
    countByHolder(new Changes<>(before.claims(), after.claims()).addedOrAltered());
    var coupons = new Changes<>(before.issued(), after.issued());
    insert(coupons.added(), after);
    setOrders(coupons.altered());
    delete(coupons.removed());
    tallies.add(
        new Tally()
            .add(CLAIMED, after.issued().size() - before.issued().size())
            .add(USED, used(after) - used(before)));
  }

  private static long used(CouponBook book) {
    return book.issued().values().stream().filter(coupon -> coupon.orderId() != null).count();
  }

  private void countByCode(List<Map.Entry<String, Campaign>> campaigns) {
    if (campaigns.isEmpty()) return;
    jdbc.sql(
            """
            UPDATE claim_counters SET claimed = new.claimed
            FROM unnest(?, ?) AS new (code, claimed) WHERE claim_counters.code = new.code""")
        .params(
            Columns.<Map.Entry<String, Campaign>>of(campaigns)
                .text(Map.Entry::getKey)
                .bigint(campaign -> campaign.getValue().claimed())
                .arrays())
        .update();
  }

  private void countByHolder(List<Map.Entry<Holder, Long>> claims) {
    if (claims.isEmpty()) return;
    jdbc.sql(
            """
            INSERT INTO customer_claims (code, customer_id, claimed) SELECT * FROM unnest(?, ?, ?)
            ON CONFLICT (code, customer_id) DO UPDATE SET claimed = excluded.claimed""")
        .params(
            Columns.<Map.Entry<Holder, Long>>of(claims)
                .text(count -> count.getKey().code())
                .text(count -> count.getKey().customerId())
                .bigint(Map.Entry::getValue)
                .arrays())
        .update();
  }

  private void insert(List<IssuedCoupon> coupons, CouponBook book) {
    if (coupons.isEmpty()) return;
    jdbc.sql(
            """
            INSERT INTO issued_coupons (id, code, customer_id, revision, order_id, claimed_by_order, expires_at)
            SELECT id, code, customer_id, revision, order_id, by_order, coalesce(expires_at, 'infinity')
            FROM unnest(?, ?, ?, ?, ?, ?, ?)
              AS new (id, code, customer_id, revision, order_id, by_order, expires_at)""")
        .params(
            Columns.<IssuedCoupon>of(coupons)
                .uuid(IssuedCoupon::id)
                .text(coupon -> coupon.holder().code())
                .text(coupon -> coupon.holder().customerId())
                .bigint(IssuedCoupon::revision)
                .uuid(IssuedCoupon::orderId)
                .bool(IssuedCoupon::claimedByOrder)
                .timestamp(coupon -> book.termsOf(coupon).expiresAt())
                .arrays())
        .update();
  }

  private void setOrders(List<IssuedCoupon> coupons) {
    if (coupons.isEmpty()) return;
    jdbc.sql(
            """
            UPDATE issued_coupons SET order_id = new.order_id
            FROM unnest(?, ?) AS new (id, order_id) WHERE issued_coupons.id = new.id""")
        .params(
            Columns.<IssuedCoupon>of(coupons)
                .uuid(IssuedCoupon::id)
                .uuid(IssuedCoupon::orderId)
                .arrays())
        .update();
  }

  private void delete(List<UUID> ids) {
    if (ids.isEmpty()) return;
    jdbc.sql("DELETE FROM issued_coupons WHERE id = ANY(?)").param(Columns.uuids(ids)).update();
  }
}
