package dev.holdfast.launcher.demo;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.client.Reply;
import dev.holdfast.launcher.client.RestClient;
import dev.holdfast.launcher.demo.Tally.Told;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One customer, who wants one unit. Any answer that the API does not promise ends the demo. */
final class Buyer {
  /** What the buyer does with a hold. */
  enum Habit {
    PAYS,
    CANCELS,
    WALKS_AWAY
  }

  private static final int SHORT_HOLD_SECONDS = 3;
  private static final Duration EXPIRY_PATIENCE = Duration.ofMinutes(2);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(250);

  private record IssuedCoupon(UUID id) {}

  private final Clients own;
  private final Habit habit;
  private final Tally tally;
  private Map<String, Object> coupon = Map.of();
  private @Nullable Order abandoned;

  Buyer(Clients own, Habit habit, Tally tally) {
    this.own = own;
    this.habit = habit;
    this.tally = tally;
  }

  void claimCoupon() throws InterruptedException {
    var reply = own.coupons().withNewKey().post("/coupons/" + Sale.MEMBERS_COUPON + "/claims");
    if (reply.is("COUPON_SOLD_OUT")) {
      tally.add(Told.CLAIM_TOO_LATE);
    } else {
      coupon = Map.of("couponId", reply.expect(201).as(IssuedCoupon.class).id());
      tally.add(Told.COUPON_CLAIMED);
    }
  }

  void learnPublicCode() {
    coupon = Map.of("couponCode", Sale.PUBLIC_CODE);
  }

  /** The payment provider, not the buyer, tells order-service of a payment. */
  void shop(RestClient paymentProvider) throws InterruptedException {
    var reply = place(coupon);
    if (reply.is("COUPON_SOLD_OUT")) {
      tally.add(Told.CODE_TOO_LATE);
      reply = place(Map.of());
    }
    if (reply.is("INSUFFICIENT_STOCK")) {
      tally.add(Told.SOLD_OUT);
      return;
    }
    var order = reply.expect(201).as(Order.class);
    tally.add(Told.HELD);
    switch (habit) {
      case PAYS -> pay(order, paymentProvider);
      case CANCELS -> cancel(order);
      case WALKS_AWAY -> abandoned = order;
    }
  }

  /** Returns once a hold that the buyer walked away from has given its unit back. */
  void awaitExpiry() throws InterruptedException {
    if (abandoned == null) return;
    var deadline = Instant.now().plus(EXPIRY_PATIENCE);
    var order = abandoned;
    while (!(order.status().equals("EXPIRED") && order.settled())) {
      if (Instant.now().isAfter(deadline)) {
        throw new LaunchException("The hold of the order %s did not expire.", order.id());
      }
      Thread.sleep(POLL_INTERVAL);
      order = own.orders().get(order.path()).expect(200).as(Order.class);
    }
    tally.add(Told.EXPIRED);
  }

  private Reply place(Map<String, Object> discount) throws InterruptedException {
    var basket = new HashMap<>(discount);
    basket.put("lines", List.of(Map.of("sku", Sale.SKU, "quantity", 1)));
    if (habit == Habit.WALKS_AWAY) basket.put("holdSeconds", SHORT_HOLD_SECONDS);
    return own.orders().withNewKey().post("/orders", basket);
  }

  private void pay(Order order, RestClient paymentProvider) throws InterruptedException {
    var payment =
        Map.of(
            "paymentReference",
            "pay-" + order.id(),
            "amount",
            order.total(),
            "currency",
            order.currency());
    var paid = paymentProvider.post(order.path() + "/confirm", payment).expect(200).as(Order.class);
    tally.add(Told.PAID);
    if (paid.couponCode() != null) {
      tally.add(Told.PAID_WITH_CODE);
    } else if (paid.couponId() != null) {
      tally.add(Told.PAID_WITH_COUPON);
    }
  }

  private void cancel(Order order) throws InterruptedException {
    own.orders().post(order.path() + "/cancel").expect(200);
    tally.add(Told.CANCELLED);
  }
}
