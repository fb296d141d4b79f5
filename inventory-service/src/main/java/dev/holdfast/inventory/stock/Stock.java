package dev.holdfast.inventory.stock;

import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.tally.Tallies;
import dev.holdfast.platform.tally.Tally;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads, locks and moves the counters. Nothing else writes them, so the ledger always adds up. */
@Repository
public class Stock {
  /** The name under which the sum of all products' {@code onHand} is tallied. */
  public static final String ON_HAND = "on-hand";

  /** Likewise for {@code reserved}. */
  public static final String RESERVED = "reserved";

  private static final String LEVELS =
      "SELECT sku, on_hand, reserved, counted_at FROM stock WHERE sku = ANY(?)";

  /** All of a transaction's movements of one product. */
  private record Net(
      String sku, long onHand, long reserved, boolean grants, @Nullable Instant countedAt) {
    static Net of(Movement movement) {
      return new Net(
          movement.sku(),
          movement.onHandDelta(),
          movement.reservedDelta(),
          movement.reservedDelta() > 0,
          movement.kind() == Movement.Kind.COUNT ? movement.at() : null);
    }

    Net then(Net next) {
      return new Net(
          sku,
          onHand + next.onHand,
          reserved + next.reserved,
          grants || next.grants,
          next.countedAt == null ? countedAt : next.countedAt);
    }
  }

  private final JdbcClient jdbc;
  private final Ledger ledger;
  private final Tallies tallies;

  Stock(JdbcClient jdbc, Ledger ledger, Tallies tallies) {
    this.jdbc = jdbc;
    this.ledger = ledger;
    this.tallies = tallies;
  }

  /** The levels of those SKUs that are products. */
  public Map<String, StockLevel> read(Collection<String> skus) {
    return levels(LEVELS, skus);
  }

  /** Like {@link #read}, and locks the rows in the one order that every writer uses. */
  public Map<String, StockLevel> lock(Collection<String> skus) {
    return levels(LEVELS + " ORDER BY sku FOR NO KEY UPDATE", skus);
  }

  /**
   * Moves the counters, which the caller has locked, and writes the ledger.
   *
   * <p>The {@code UPDATE}'s condition is the last word on overselling, whatever was decided before.
   * It binds only where units are granted, so that a shortfall never blocks a release.
   */
  public void apply(List<Movement> movements) {
    if (movements.isEmpty()) return;
    var nets = new HashMap<String, Net>();
    for (var movement : movements) nets.merge(movement.sku(), Net.of(movement), Net::then);

    int updated =
        jdbc.sql(
                """
                UPDATE stock
                SET on_hand = stock.on_hand + net.on_hand,
                    reserved = stock.reserved + net.reserved,
                    counted_at = coalesce(net.counted_at, stock.counted_at)
                FROM unnest(?, ?, ?, ?, ?) AS net (sku, on_hand, reserved, grants, counted_at)
                WHERE stock.sku = net.sku
                  AND (NOT net.grants OR stock.on_hand + net.on_hand >= stock.reserved + net.reserved)""")
            .params(
                Columns.of(nets.values())
                    .text(Net::sku)
                    .bigint(Net::onHand)
                    .bigint(Net::reserved)
                    .bool(Net::grants)
                    .timestamp(Net::countedAt)
                    .arrays())
            .update();
    if (updated != nets.size()) {
      throw new IllegalStateException("Refused to reserve more units than are on hand");
    }
    ledger.append(movements);
    var tally = new Tally();
    nets.values().forEach(net -> tally.add(ON_HAND, net.onHand()).add(RESERVED, net.reserved()));
    tallies.add(tally);
  }

  private Map<String, StockLevel> levels(String query, Collection<String> skus) {
    var levels = new HashMap<String, StockLevel>();
    if (skus.isEmpty()) return levels;
    jdbc.sql(query)
        .param(Columns.texts(skus))
        .query(
            row -> {
              levels.put(
                  row.getString("sku"),
                  new StockLevel(
                      row.getLong("on_hand"),
                      row.getLong("reserved"),
                      Columns.instant(row, "counted_at")));
            });
    return levels;
  }
}
