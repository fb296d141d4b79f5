package dev.holdfast.system.faults;

import dev.holdfast.system.faults.Basket.Line;
import dev.holdfast.system.faults.Basket.Twist;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Visits the shop: fills a basket, and sees the order through to one of its many ends. */
final class Shopper {
  /** Few, so that they run into the limits for one customer. */
  private static final List<String> CUSTOMERS =
      IntStream.range(0, 100).mapToObj(n -> "customer-" + n).toList();

  private final Checkout checkout;
  private final Merchant merchant;
  private final History history;
  private final int scarcePercent;
  private final SplittableRandom random;

  Shopper(
      Checkout checkout,
      Merchant merchant,
      History history,
      int scarcePercent,
      SplittableRandom random) {
    this.checkout = checkout;
    this.merchant = merchant;
    this.history = history;
    this.scarcePercent = scarcePercent;
    this.random = random;
  }

  void visit() throws Exception {
    var basket = fillBasket();
    int roll = random.nextInt(100);
    if (roll < 2) spendOneCouponTwice(basket);
    else if (roll < 5) checkout.placeAndCancel(basket);
    else if (roll < 7) checkout.place(basket.with(Twist.WRONG_EXPECTED_TOTAL));
    else if (roll < 13) dawdle(checkout.place(basket.with(Twist.SHORT_HOLD)));
    else proceed(checkout.place(basket));
  }

  private Basket fillBasket() throws InterruptedException {
    var drop = merchant.drop();
    var staples = merchant.staples();
    int staple = random.nextInt(staples.size());
    var lasting =
        switch (random.nextInt(8)) {
          case 0 -> drop.limited();
          case 1 -> merchant.counted();
          default -> staples.get(staple);
        };
    var lead = chance(scarcePercent) ? drop.scarce() : lasting;
    var lines = new ArrayList<>(List.of(new Line(lead, random.nextInt(1, 3))));
    if (chance(20)) lines.add(new Line(staples.get((staple + 1) % staples.size()), 3));

    var customer = CUSTOMERS.get(random.nextInt(CUSTOMERS.size()));
    var basket = new Basket(customer, List.copyOf(lines), null, null, Twist.NONE);
    if (chance(80)) return basket;
    var campaign = chance(40) ? drop.campaign() : merchant.evergreen();
    return basket.with(campaign, chance(25) ? checkout.claim(campaign, customer) : null);
  }

  private void spendOneCouponTwice(Basket basket) throws Exception {
    var coupon = checkout.claim(merchant.evergreen(), basket.customer());
    var granted = new AtomicInteger();
    Action spend =
        () -> {
          var order = checkout.place(basket.with(merchant.evergreen(), coupon));
          if (order.refusal == null) granted.incrementAndGet();
        };
    race(spend, spend);
    history.violations().expectAtMost(Rule.COUPON_IS_USED_ONCE, coupon, "201s", 1, granted.get());
  }

  /** Lets the hold run out, or pays at about the moment that it does. */
  private void dawdle(ToldOrder order) throws InterruptedException {
    if (order.refusal != null) return;
    Thread.sleep(random.nextInt(700, 1_500));
    if (chance(40) && pay(order, "late")) return;
    checkout.awaitExpiry(order);
  }

  private void proceed(ToldOrder order) throws Exception {
    if (order.refusal != null) return;
    int roll = random.nextInt(100);
    if (roll < 60) return;
    if (roll < 68) {
      checkout.cancel(order, false);
    } else if (roll < 70) {
      race(() -> pay(order, "racing"), () -> checkout.cancel(order, false));
    } else if (roll < 72) {
      race(() -> pay(order, "first"), () -> pay(order, "second"));
    } else {
      if (chance(10)) checkout.pay(order, "short", order.basket.total() - 1);
      if (pay(order, "right")) fulfil(order);
    }
    if (chance(30)) checkout.payRefunds(order);
  }

  private void fulfil(ToldOrder order) throws Exception {
    if (chance(5)) pay(order, "right");
    switch (random.nextInt(10)) {
      case 0 -> checkout.cancel(order, true);
      case 1 -> race(() -> checkout.ship(order), () -> checkout.cancel(order, true));
      case 2 -> {
        checkout.takeReturn(order, random.nextBoolean());
        if (order.fate().stands()) checkout.ship(order);
      }
      case 3 -> {
        checkout.ship(order);
        checkout.takeReturn(order, random.nextBoolean());
      }
      case 4, 5 -> checkout.ship(order);
      default -> {}
    }
  }

  private boolean pay(ToldOrder order, String reference) throws InterruptedException {
    return checkout.pay(order, reference, order.basket.total());
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private static void race(Action one, Action other) throws Exception {
    Action.together(List.of(one, other));
  }
}
