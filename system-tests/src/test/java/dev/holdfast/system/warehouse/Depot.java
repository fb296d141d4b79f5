package dev.holdfast.system.warehouse;

import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static java.time.temporal.ChronoUnit.MILLIS;

import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import java.time.Instant;
import java.util.Map;

/** The calls that a warehouse system makes. */
final class Depot {
  static final Client DEPOT = inventory("depot", "warehouse");

  private Depot() {}

  static Answer count(String sku, long onHand) {
    return DEPOT.put("/products/" + sku + "/stock", Map.of("onHand", onHand));
  }

  static Answer count(String sku, long onHand, Instant countedAt) {
    return DEPOT.put(
        "/products/" + sku + "/stock", Map.of("onHand", onHand, "countedAt", countedAt));
  }

  static Answer adjust(String sku, long delta) {
    return adjust(DEPOT.newKey(), sku, delta);
  }

  static Answer adjust(Client client, String sku, long delta) {
    return client.post(
        "/products/" + sku + "/stock-adjustments", Map.of("delta", delta, "reason", "Checked"));
  }

  static Answer paidOrder(String sku, int quantity) {
    return pay(place("ada", basket(sku, quantity)).expect(201), unique("pay")).expect(200);
  }

  /** A time after all that has happened, and before all that will, on clocks that tick in ms. */
  static Instant thisMoment() {
    var moment = Instant.now().truncatedTo(MILLIS).plusMillis(1);
    eventually().until(() -> Instant.now().isAfter(moment.plusMillis(1)));
    return moment;
  }
}
