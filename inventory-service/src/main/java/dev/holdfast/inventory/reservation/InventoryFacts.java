package dev.holdfast.inventory.reservation;

import dev.holdfast.inventory.stock.Stock;
import dev.holdfast.inventory.stock.StockLevel;
import dev.holdfast.platform.facts.FactReader;
import dev.holdfast.platform.facts.Facts;
import dev.holdfast.platform.facts.Lane;
import dev.holdfast.platform.tally.Tallies;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.RestController;

@RestController
class InventoryFacts extends Facts<InventoryFacts.InventoryTotals, Reservation> {
  // Read from the latest reservations, so that an order pays nothing for it.
  private static final String BUSIEST =
      """
      WITH latest AS (SELECT json_array_elements(lines) ->> 'sku' AS sku
                      FROM (SELECT lines FROM reservations ORDER BY order_id DESC LIMIT 1000) AS reservation
                      LIMIT 1000),
           demand AS (SELECT sku, count(*) AS orders FROM latest GROUP BY sku)
      SELECT stock.sku, name, orders, on_hand, reserved
      FROM demand JOIN stock ON stock.sku = demand.sku JOIN products ON products.sku = demand.sku
      ORDER BY orders DESC, stock.sku LIMIT 10""";

  /**
   * The units of all products together.
   *
   * @param busiest up to 10 products: those named most often by the latest 1,000 order lines
   */
  record InventoryTotals(BigInteger onHand, BigInteger reserved, List<BusyProduct> busiest) {}

  record BusyProduct(
      String sku, String name, int orders, long onHand, long reserved, long available) {}

  private final Reservations reservations;
  private final Tallies tallies;
  private final JdbcClient jdbc;

  InventoryFacts(FactReader reader, Reservations reservations, Tallies tallies, JdbcClient jdbc) {
    super(reader);
    this.reservations = reservations;
    this.tallies = tallies;
    this.jdbc = jdbc;
  }

  @Override
  protected InventoryTotals totals() {
    var units = tallies.read();
    return new InventoryTotals(units.sum(Stock.ON_HAND), units.sum(Stock.RESERVED), busiest());
  }

  @Override
  protected Map<String, ToDoubleFunction<InventoryTotals>> gauges() {
    return Map.of(
        "holdfast.units.on.hand", totals -> totals.onHand().doubleValue(),
        "holdfast.units.reserved", totals -> totals.reserved().doubleValue());
  }

  @Override
  protected Lane<Reservation> laneOf(UUID orderId) {
    return reservations.find(orderId).map(row -> Lane.of(row, steps(row))).orElseGet(Lane::empty);
  }

  private static List<Lane.Entry> steps(Reservation reservation) {
    return reservation.history().stream()
        .map(step -> new Lane.Entry(step.kind().name(), step.version(), step.at()))
        .toList();
  }

  private List<BusyProduct> busiest() {
    return jdbc.sql(BUSIEST)
        .query(
            (row, n) -> {
              var level = new StockLevel(row.getLong("on_hand"), row.getLong("reserved"), null);
              return new BusyProduct(
                  row.getString("sku"),
                  row.getString("name"),
                  row.getInt("orders"),
                  level.onHand(),
                  level.reserved(),
                  level.available());
            })
        .list();
  }
}
