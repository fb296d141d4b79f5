package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.assertAuditsClean;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.takeReturn;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.system.Shop;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Two calls on one order at once, a few hundred times: one wins, and both are told the truth. */
class RaceTest {
  private static final int ROUNDS = 200;

  private final String sku = product(700, ROUNDS);

  @AfterAll
  static void theAuditsAreClean() {
    assertAuditsClean();
  }

  @Test
  void payAgainstCancel() {
    var stories = race(this::reserved, order -> pay(order, "pay"), Shop::cancel);

    var paid = "200, 409 ORDER_PAID: CONFIRMED []";
    assertThat(stories).containsOnly(paid, "409 ORDER_CANCELLED, 200: CANCELLED [700]");
    assertStock(sku, ROUNDS, Collections.frequency(stories, paid));
  }

  @Test
  void payAgainstExpiry() {
    var stories =
        Crowd.of(
            ROUNDS,
            n -> {
              var order = place("ada", basket(sku, 1, "holdSeconds", 1)).expect(201);
              // From before the hold ends until after the sweeper has been there.
              LockSupport.parkUntil(
                  Instant.parse(order.text("/expiresAt")).toEpochMilli() - 300 + n * 4L);
              return story(order, List.of(pay(order, "pay")));
            });

    var paid = "200: CONFIRMED []";
    assertThat(stories).isSubsetOf(paid, "409 ORDER_EXPIRED: EXPIRED [700]");
    eventually()
        .untilAsserted(() -> assertStock(sku, ROUNDS, Collections.frequency(stories, paid)));
  }

  @Test
  void shipAgainstCancel() {
    var stories = race(this::confirmed, Shop::ship, Shop::cancelWithRefund);

    var shipped = "200, 409 ORDER_SHIPPED: SHIPPED []";
    assertThat(stories).containsOnly(shipped, "409 ORDER_NOT_CONFIRMED, 200: CANCELLED [700]");
    assertStock(sku, ROUNDS - Collections.frequency(stories, shipped), 0);
  }

  @Test
  void twoReturnsOfTheLastUnit() {
    Function<Answer, Answer> giveBack = order -> takeReturn(order, basket(sku, 1, "restock", true));

    var stories = race(() -> ship(confirmed()).expect(200), giveBack, giveBack);

    assertThat(stories)
        .containsOnly(
            "201, 409 RETURN_EXCEEDS_ORDER: SHIPPED [700]",
            "409 RETURN_EXCEEDS_ORDER, 201: SHIPPED [700]");
    assertStock(sku, ROUNDS, 0);
  }

  private Answer reserved() {
    return place("ada", basket(sku, 1)).expect(201);
  }

  private Answer confirmed() {
    return pay(reserved(), "pay").expect(200);
  }

  /** The two take turns to start first, so that each wins some rounds. */
  private static List<String> race(
      Supplier<Answer> newOrder, Function<Answer, Answer> one, Function<Answer, Answer> other) {
    return Crowd.of(
        ROUNDS,
        round -> {
          var order = newOrder.get();
          boolean swapped = round % 2 == 1;
          var answers = Crowd.of(2, n -> ((n == 0) == swapped ? other : one).apply(order));
          return story(order, swapped ? answers.reversed() : answers);
        });
  }

  /** What the callers were told, then the order's status and refunds. */
  private static String story(Answer order, List<Answer> answers) {
    var now = reread(order);
    var refunds =
        now.json()
            .get("refunds")
            .valueStream()
            .map(refund -> refund.get("amount").longValue())
            .toList();
    return answers.stream().map(Answer::outcome).collect(Collectors.joining(", "))
        + ": "
        + now.text("/status")
        + " "
        + refunds;
  }
}
