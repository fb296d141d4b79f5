package dev.holdfast.coupon.issued;

import dev.holdfast.coupon.issued.Demand.Period;
import dev.holdfast.coupon.terms.Revisions;
import dev.holdfast.platform.sql.Columns;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Loads the part of the book that a batch needs, in a few statements whatever its size. */
@Repository
public class BookReader {
  private static final String CAMPAIGNS =
      """
      SELECT code, revision, total_limit, per_customer_limit, deleted, claimed
      FROM templates JOIN claim_counters USING (code)
      WHERE code = ANY(? || ARRAY(SELECT DISTINCT code FROM issued_coupons WHERE id = ANY(?)))
      ORDER BY code""";

  private final JdbcClient jdbc;
  private final Revisions revisions;

  BookReader(JdbcClient jdbc, Revisions revisions) {
    this.jdbc = jdbc;
    this.revisions = revisions;
  }

  /**
   * Locks every code concerned until the transaction ends. The rest is read in later statements,
   * which therefore see all that the lock's last owner wrote.
   */
  public CouponBook lock(Demand demand) {
    return load(demand, CAMPAIGNS + " FOR NO KEY UPDATE");
  }

  /** Waits for no writer, and so is good only for an answer that holds nothing. */
  public CouponBook peek(Demand demand) {
    return load(demand, CAMPAIGNS);
  }

  private CouponBook load(Demand demand, String campaignsSql) {
    var campaigns = campaigns(demand, campaignsSql);
    var issued = new HashMap<UUID, IssuedCoupon>();
    var holders = new HashSet<>(demand.claimants);
    var revisionIds = new HashSet<Long>();
    Stream.concat(named(demand.couponIds).stream(), unused(demand).stream())
        // A code made since the first statement is not locked, so this batch must not see it.
        .filter(coupon -> campaigns.containsKey(coupon.holder().code()))
        .forEach(
            coupon -> {
              issued.put(coupon.id(), coupon);
              revisionIds.add(coupon.revision());
              if (coupon.claimedByOrder()) holders.add(coupon.holder());
            });
    campaigns.values().forEach(campaign -> revisionIds.add(campaign.revision()));
    return new CouponBook(campaigns, revisions.getAll(revisionIds), claims(holders), issued);
  }

  private Map<String, Campaign> campaigns(Demand demand, String sql) {
    var campaigns = new HashMap<String, Campaign>();
    var codes = demand.claimants.stream().map(Holder::code).distinct().toList();
    jdbc.sql(sql)
        .params(Columns.texts(codes), Columns.uuids(demand.couponIds))
        .query(
            row -> {
              campaigns.put(
                  row.getString("code"),
                  new Campaign(
                      row.getLong("revision"),
                      row.getObject("total_limit", Long.class),
                      row.getLong("per_customer_limit"),
                      row.getBoolean("deleted"),
                      row.getLong("claimed")));
            });
    return campaigns;
  }

  private List<IssuedCoupon> named(Set<UUID> ids) {
    if (ids.isEmpty()) return List.of();
    return jdbc.sql("SELECT * FROM issued_coupons WHERE id = ANY(?)")
        .param(Columns.uuids(ids))
        .query((row, n) -> Rows.coupon(row))
        .list();
  }

  /**
   * The unused coupons that orders by code could take. However many a customer has, the batch needs
   * one for each of that customer's orders, and those that expire between two of the orders.
   */
  private List<IssuedCoupon> unused(Demand demand) {
    if (demand.ordersByCode.isEmpty()) return List.of();
    return jdbc.sql(
            """
            SELECT coupon.*
            FROM unnest(?, ?, ?, ?, ?) AS wanted (code, customer_id, first, last, orders), LATERAL (
              (SELECT * FROM issued_coupons
               WHERE code = wanted.code AND customer_id = wanted.customer_id AND order_id IS NULL
                 AND expires_at > last
               ORDER BY expires_at, id LIMIT orders)
              UNION ALL
              (SELECT * FROM issued_coupons
               WHERE code = wanted.code AND customer_id = wanted.customer_id AND order_id IS NULL
                 AND first < last AND expires_at > first AND expires_at <= last
               ORDER BY expires_at, id)
            ) AS coupon""")
        .params(
            Columns.<Map.Entry<Holder, Period>>of(demand.ordersByCode.entrySet())
                .text(wanted -> wanted.getKey().code())
                .text(wanted -> wanted.getKey().customerId())
                .timestamp(wanted -> wanted.getValue().first())
                .timestamp(wanted -> wanted.getValue().last())
                .integer(wanted -> demand.ordersOfCustomer.get(wanted.getKey().customerId()))
                .arrays())
        .query((row, n) -> Rows.coupon(row))
        .list();
  }

  private Map<Holder, Long> claims(Set<Holder> holders) {
    var claims = new HashMap<Holder, Long>();
    if (holders.isEmpty()) return claims;
    // The LIMIT keeps this one index probe a holder. As a join, it could become a scan of a table
    // that was nearly empty when last analysed.
    jdbc.sql(
            """
            SELECT found.* FROM unnest(?, ?) AS wanted (code, customer_id), LATERAL (
              SELECT * FROM customer_claims
              WHERE code = wanted.code AND customer_id = wanted.customer_id LIMIT 1
            ) AS found""")
        .params(Columns.<Holder>of(holders).text(Holder::code).text(Holder::customerId).arrays())
        .query(
            row -> {
              claims.put(Rows.holder(row), row.getLong("claimed"));
            });
    return claims;
  }
}
