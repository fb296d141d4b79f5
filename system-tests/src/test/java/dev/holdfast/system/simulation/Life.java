package dev.holdfast.system.simulation;

import dev.holdfast.contracts.Charge;
import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Payment;
import dev.holdfast.order.cancelling.CancelDecider;
import dev.holdfast.order.fulfilment.FulfilmentDecider;
import dev.holdfast.order.hold.HoldDecider;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Terms;
import dev.holdfast.order.payment.PaymentDecider;
import dev.holdfast.system.simulation.World.Letter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/** Makes random calls on a {@link World}, and keeps its own books of what the callers were told. */
final class Life {
  private static final List<String> CUSTOMERS = List.of("ada", "bo", "cy");

  final World world = new World();

  /** Every payment that was sent, by order and reference. */
  final Map<UUID, Map<String, Payment>> payments = new HashMap<>();

  record ShelfChange(UUID orderId, String sku, long units, Instant at) {}

  /** What the accepted ship and return calls did to the shelves. */
  final List<ShelfChange> shelfChanges = new ArrayList<>();

  private final Random random;

  Life(long seed) {
    random = new Random(seed);
  }

  void step() {
    int dice = random.nextInt(100);
    if (dice < 8 || world.orders.isEmpty()) place();
    else if (dice < 60) runNetwork();
    else if (dice < 63) world.pass(Duration.ofSeconds(random.nextInt(120)));
    else call(pick(List.copyOf(world.orders.values()).reversed().stream().limit(6).toList()));
  }

  /** The network stops losing letters, and time passes until every order is settled. */
  void heal() {
    for (int round = 0; round < 3; round++) {
      drain();
      world.pass(Duration.ofHours(1));
    }
    drain();
  }

  void deliverEverythingTwiceMoreShuffled() {
    var history = List.copyOf(world.everSent);
    world.inFlight.addAll(history);
    world.inFlight.addAll(history);
    drain();
  }

  private void drain() {
    while (!world.inFlight.isEmpty()) world.deliver(takeLetters());
  }

  private void runNetwork() {
    var letters = takeLetters();
    int dice = random.nextInt(20);
    if (dice == 0) return; // Lost.
    if (dice < 4) world.inFlight.addAll(letters); // They will come again.
    world.deliver(letters);
  }

  private List<Letter> takeLetters() {
    var letters = new ArrayList<Letter>();
    for (int count = 1 + random.nextInt(6); count > 0 && !world.inFlight.isEmpty(); count--) {
      letters.add(world.inFlight.remove(random.nextInt(world.inFlight.size())));
    }
    return letters;
  }

  private void place() {
    var skus = new ArrayList<>(World.PRICES.keySet());
    Collections.shuffle(skus, random);
    var items =
        skus.stream()
            .limit(1 + random.nextInt(3))
            .map(sku -> new Item(sku, 1 + random.nextInt(3)))
            .toList();
    int coupon = random.nextInt(4);
    var terms =
        new Terms(
            pick(CUSTOMERS),
            coupon == 0 ? World.ADAS_COUPON : null,
            coupon == 1 ? World.CODE : null,
            random.nextInt(8) == 0 ? 1000L : null,
            1 + random.nextInt(300),
            null,
            Map.of(),
            world.now,
            world.now.plusSeconds(300));
    var order = Order.placed(world.newId(), terms, items);
    world.commit(Decision.of(order, order.placedEvent()));
  }

  private void call(Order order) {
    switch (random.nextInt(12)) {
      case 0 ->
          world.commit(CancelDecider.cancel(order, random.nextBoolean(), world.newId(), world.now));
      case 1 -> world.commit(HoldDecider.extend(order, 200, world.now));
      case 2 ->
          world.commit(
              PaymentDecider.charge(order, List.of(new Charge("Shipping", random.nextInt(500)))));
      case 3 ->
          order.account().refunds().stream()
              .findFirst()
              .ifPresent(refund -> world.commit(PaymentDecider.markPaid(order, refund.id())));
      case 4 -> ship(order);
      case 5, 6, 7 -> pay(order);
      default -> takeReturn(order);
    }
  }

  private void pay(Order order) {
    long amount = order.bill().total() + (random.nextInt(5) == 0 ? 1 : 0);
    var payment =
        new Payment("pay-" + random.nextInt(6), amount, random.nextInt(10) == 0 ? "USD" : "EUR");
    payments
        .computeIfAbsent(order.id(), id -> new HashMap<>())
        .putIfAbsent(payment.reference(), payment);
    world.commit(PaymentDecider.confirm(order, payment, world.newId()));
  }

  private void ship(Order order) {
    world.commit(FulfilmentDecider.ship(order, world.now));
    if (order.status() != OrderStatus.CONFIRMED) return;
    for (var line : order.bill().lines()) {
      if (line.kept() > 0) changeShelf(order, line.sku(), -line.kept());
    }
  }

  private void takeReturn(Order order) {
    var item = new Item(pick(order.bill().lines()).sku(), 1 + random.nextInt(2));
    boolean restock = random.nextBoolean();
    var request =
        new FulfilmentDecider.Request(
            List.of(item), restock, random.nextInt(3) == 0 ? random.nextInt(200) : 0);
    var ids = new FulfilmentDecider.ReturnIds(world.newId(), world.newId());
    if (world.commit(FulfilmentDecider.takeReturn(order, request, ids, world.now)).refusal()
        != null) return;
    boolean shipped = order.status() == OrderStatus.SHIPPED;
    if (shipped == restock)
      changeShelf(order, item.sku(), shipped ? item.quantity() : -item.quantity());
  }

  private void changeShelf(Order order, String sku, int units) {
    shelfChanges.add(new ShelfChange(order.id(), sku, units, world.now));
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
