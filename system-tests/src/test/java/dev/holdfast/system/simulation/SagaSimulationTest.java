package dev.holdfast.system.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.EventType;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.coupon.issued.IssuedCoupon;
import dev.holdfast.inventory.reservation.Reservation;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.order.model.Line;
import dev.holdfast.order.model.Order;
import dev.holdfast.system.simulation.World.Letter;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Random lives of random orders, with events lost, repeated and shuffled. A failure names its seed.
 */
class SagaSimulationTest {
  private static final int SEEDS = Integer.getInteger("simulation.seeds", 300);
  private static final int STEPS = 300;
  private static final Set<OrderStatus> LIVE =
      EnumSet.of(OrderStatus.RESERVED, OrderStatus.CONFIRMED, OrderStatus.SHIPPED);

  @Test
  void thePromisesHoldWhateverTheNetworkDoes() {
    var typesSeen = EnumSet.noneOf(EventType.class);
    for (int seed = 0; seed < SEEDS; seed++) {
      try {
        live(new Life(seed)).forEach(letter -> typesSeen.add(EventType.of(letter.event())));
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError("Seed " + seed, failure);
      }
    }
    assertThat(typesSeen).as("the lives reach every event").containsExactly(EventType.values());
  }

  private static List<Letter> live(Life life) {
    var world = life.world;
    for (int step = 0; step < STEPS; step++) {
      life.step();
      world
          .stock
          .values()
          .forEach(level -> assertThat(level.reserved()).isBetween(0L, level.onHand()));
      assertThat(liveOrders(world).map(order -> order.bill().couponId()).filter(Objects::nonNull))
          .doesNotHaveDuplicates();
      world.orders.values().stream()
          .filter(Order::settled)
          .forEach(order -> checkSettledMeansApplied(world, order));
    }

    life.heal();
    assertThat(world.orders.values()).allMatch(Order::settled);
    var figures = figures(world);
    life.deliverEverythingTwiceMoreShuffled();
    assertThat(figures(world)).isEqualTo(figures);

    World.PRICES.keySet().forEach(sku -> checkStock(life, sku));
    checkCoupons(world);
    world.orders.values().forEach(order -> checkMoney(life, order));
    checkThatAnIdMeansOneEvent(world);
    return world.everSent;
  }

  private static void checkSettledMeansApplied(World world, Order order) {
    var held = world.reservations.get(order.id()).lines().stream().map(Reservation.Line::held);
    assertThat(held.toList())
        .isEqualTo(order.bill().lines().stream().map(line -> line.stock().held()).toList());
    long couponsUsed =
        world.coupons.issued().values().stream()
            .filter(coupon -> order.id().equals(coupon.orderId()))
            .count();
    assertThat(couponsUsed)
        .isEqualTo(LIVE.contains(order.status()) && order.terms().namesCoupon() ? 1 : 0);
  }

  private static void checkStock(Life life, String sku) {
    var world = life.world;
    long reserved =
        kept(liveOrders(world).filter(order -> order.status() != OrderStatus.SHIPPED), sku);
    var ledger = world.ledger.stream().filter(movement -> movement.sku().equals(sku)).toList();
    // Each on its own and at its own time, since a count may fall between any two.
    assertThat(ledger)
        .filteredOn(movement -> movement.onHandDelta() != 0)
        .map(it -> new Life.ShelfChange(it.orderId(), sku, it.onHandDelta(), it.at()))
        .containsExactlyInAnyOrderElementsOf(
            life.shelfChanges.stream().filter(change -> change.sku().equals(sku)).toList());
    assertThat(ledger.stream().mapToLong(Movement::reservedDelta).sum()).isEqualTo(reserved);
    world.purchases.forEach(
        (purchase, units) -> {
          var own =
              liveOrders(world)
                  .filter(order -> order.terms().customerId().equals(purchase.customerId()));
          assertThat(units).isEqualTo(kept(own, purchase.sku()));
          if (purchase.sku().equals("MUG"))
            assertThat(units).isLessThanOrEqualTo(World.MUGS_PER_CUSTOMER);
        });
  }

  private static void checkCoupons(World world) {
    var issued = world.coupons.issued().values();
    assertThat(world.coupons.campaigns().get(World.CODE).claimed())
        .isEqualTo(issued.size())
        .isLessThanOrEqualTo(World.COUPONS);
    assertThat(issued).map(IssuedCoupon::id).contains(World.ADAS_COUPON);
    assertThat(issued)
        .allMatch(coupon -> coupon.orderId() != null || coupon.id().equals(World.ADAS_COUPON));
  }

  /** Payments = what the shop keeps + refunds, in each currency. */
  private static void checkMoney(Life life, Order order) {
    long keeps = 0;
    if (LIVE.contains(order.status())) {
      keeps = order.bill().charged() - order.account().chargesRefunded();
      assertThat(keeps).isNotNegative();
      for (var line : order.bill().lines()) {
        long refunded =
            (2 * line.total() * line.returned() + line.quantity()) / (2L * line.quantity());
        assertThat(refunded).isBetween(0L, line.total());
        keeps += line.total() - refunded;
      }
    }
    var balance = new HashMap<>(Map.of("EUR", -keeps));
    life.payments
        .getOrDefault(order.id(), Map.of())
        .values()
        .forEach(payment -> balance.merge(payment.currency(), payment.amount(), Long::sum));
    order
        .account()
        .refunds()
        .forEach(refund -> balance.merge(refund.currency(), -refund.amount(), Long::sum));
    assertThat(balance.values()).containsOnly(0L);
    assertThat(order.account().refunds()).allMatch(refund -> refund.amount() > 0);
  }

  /** An event's id is made from its order, type and version. */
  private static void checkThatAnIdMeansOneEvent(World world) {
    var distinct = world.everSent.stream().map(Letter::event).distinct();
    assertThat(
            distinct.map(event -> List.of(event.orderId(), EventType.of(event), event.version())))
        .doesNotHaveDuplicates();
  }

  private static List<Object> figures(World world) {
    return List.of(
        Map.copyOf(world.orders),
        List.copyOf(world.ledger),
        Map.copyOf(world.purchases),
        world.coupons);
  }

  private static Stream<Order> liveOrders(World world) {
    return world.orders.values().stream().filter(order -> LIVE.contains(order.status()));
  }

  private static long kept(Stream<Order> orders, String sku) {
    return orders
        .flatMap(order -> order.bill().lines().stream())
        .filter(line -> line.sku().equals(sku))
        .mapToLong(Line::kept)
        .sum();
  }
}
