package dev.holdfast.system.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.contracts.Topic;
import dev.holdfast.coupon.issued.Campaign;
import dev.holdfast.coupon.issued.CouponBook;
import dev.holdfast.coupon.issued.Holder;
import dev.holdfast.coupon.issued.IssuedCoupon;
import dev.holdfast.coupon.redemption.Redemption;
import dev.holdfast.coupon.redemption.RedemptionDecider;
import dev.holdfast.coupon.terms.Terms;
import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.inventory.reservation.Purchase;
import dev.holdfast.inventory.reservation.Reservation;
import dev.holdfast.inventory.reservation.ReservationDecider;
import dev.holdfast.inventory.reservation.Snapshot;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.inventory.stock.StockLevel;
import dev.holdfast.order.hold.HoldDecider;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.saga.SagaDecider;
import dev.holdfast.platform.Json;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * The three services' real deciders, with maps for databases and a network that keeps no promise.
 */
final class World {
  static final Map<String, Long> PRICES =
      new TreeMap<>(Map.of("CAP", 333L, "MUG", 1000L, "PIN", 0L));
  static final int UNITS = 8;
  static final int MUGS_PER_CUSTOMER = 4;
  static final String CODE = "SAVE";
  static final long COUPONS = 4;
  static final UUID ADAS_COUPON = new UUID(0, 0);

  /** A service goes by the topic that it writes. */
  record Letter(Topic to, Event event) {}

  final Map<UUID, Order> orders = new LinkedHashMap<>();
  final Map<UUID, Reservation> reservations = new HashMap<>();
  final Map<String, StockLevel> stock = new HashMap<>();
  final Map<Purchase, Long> purchases = new HashMap<>();
  final List<Movement> ledger = new ArrayList<>();
  final List<Letter> inFlight = new ArrayList<>();
  final List<Letter> everSent = new ArrayList<>();
  Map<UUID, Redemption> redemptions = Map.of();
  CouponBook coupons;
  Instant now = Instant.parse("2027-03-01T10:00:00Z");

  private final Map<String, ProductDetails> products = new HashMap<>();
  private long lastId;

  World() {
    PRICES.forEach(
        (sku, price) -> {
          products.put(
              sku,
              new ProductDetails(
                  sku,
                  null,
                  price,
                  "EUR",
                  true,
                  sku.equals("MUG") ? MUGS_PER_CUSTOMER : null,
                  null,
                  null));
          stock.put(sku, new StockLevel(UNITS, 0, null));
        });
    var ada = new Holder(CODE, "ada");
    coupons =
        new CouponBook(
            Map.of(CODE, new Campaign(1, COUPONS, 2, false, 1)),
            Map.of(
                1L,
                new Terms(new BigDecimal("12.5"), null, "EUR", null, 500L, null, null, null, null)),
            Map.of(ada, 1L),
            Map.of(ADAS_COUPON, new IssuedCoupon(ADAS_COUPON, ada, 1, null, false)));
  }

  UUID newId() {
    return new UUID(0, ++lastId);
  }

  /** Goes through JSON, as a stored order does. */
  Decision commit(Decision decision) {
    var stored =
        Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(decision.order()), Order.class);
    assertThat(stored).isEqualTo(decision.order());
    orders.put(stored.id(), stored);
    publish(decision.events());
    return decision;
  }

  void pass(Duration time) {
    now = now.plus(time);
    List.copyOf(orders.values()).forEach(order -> commit(HoldDecider.sweep(order, now)));
  }

  /** Each recipient gets its letters as one batch. */
  void deliver(List<Letter> letters) {
    for (var event : addressedTo(Topic.ORDERS, letters))
      commit(SagaDecider.decide(orders.get(event.orderId()), event, now));

    var inventory =
        ReservationDecider.decide(
            new Snapshot(reservations, products, stock, purchases),
            addressedTo(Topic.INVENTORY, letters),
            now);
    reservations.putAll(inventory.reservations());
    inventory
        .movements()
        .forEach(movement -> stock.compute(movement.sku(), (sku, level) -> level.after(movement)));
    ledger.addAll(inventory.movements());
    inventory
        .purchaseDeltas()
        .forEach((purchase, units) -> purchases.merge(purchase, units, Long::sum));
    publish(inventory.events());

    var coupon =
        RedemptionDecider.decide(
            coupons, redemptions, addressedTo(Topic.COUPONS, letters), this::newId);
    coupons = coupon.book();
    redemptions = coupon.redemptions();
    publish(coupon.events());
  }

  /** Goes through JSON too, and to every service that reads the topic. */
  private void publish(List<? extends Event> events) {
    for (var event : events) {
      var type = EventType.of(event);
      var received =
          Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(event), type.recordClass());
      assertThat(received).isEqualTo(event);
      for (var recipient : Topic.values()) {
        if (recipient == type.topic()) continue;
        inFlight.add(new Letter(recipient, received));
        everSent.add(new Letter(recipient, received));
      }
    }
  }

  private static List<Event> addressedTo(Topic recipient, List<Letter> letters) {
    return letters.stream().filter(letter -> letter.to() == recipient).map(Letter::event).toList();
  }
}
