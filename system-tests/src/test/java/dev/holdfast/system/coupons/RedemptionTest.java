package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.coupons;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.coupons.Coupons.ADMIN;
import static dev.holdfast.system.coupons.Coupons.TENTH_OFF;
import static dev.holdfast.system.coupons.Coupons.claim;
import static dev.holdfast.system.coupons.Coupons.claimed;
import static dev.holdfast.system.coupons.Coupons.each;
import static dev.holdfast.system.coupons.Coupons.issue;
import static dev.holdfast.system.coupons.Coupons.issued;
import static dev.holdfast.system.coupons.Coupons.json;
import static dev.holdfast.system.coupons.Coupons.limitedCoupon;
import static dev.holdfast.system.coupons.Coupons.statusOf;
import static dev.holdfast.system.coupons.Coupons.violations;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class RedemptionTest {
  private final String sku = product(4000, 100);

  @AfterAll
  static void theAuditIsClean() {
    assertThat(violations()).isEmpty();
  }

  @Test
  void oneCouponOnTwentyOrdersIsUsedOnceAndTheOthersHoldNoStockWhenRefused() {
    var id = issue("ada", coupon(TENTH_OFF));
    var skus = Crowd.of(20, n -> product(4000, 1));

    var answers =
        Crowd.of(
            20,
            n -> {
              var answer = place("ada", basket(skus.get(n), 1, "couponId", id));
              assertStock(skus.get(n), 1, answer.status() == 201 ? 1 : 0);
              return answer;
            });

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 1, "409 COUPON_ALREADY_USED", 19));
    assertThat(answers)
        .filteredOn(answer -> answer.status() == 201)
        .extracting(order -> order.text("/id"))
        .containsExactly(issued(id).text("/orderId"));
    assertThat(statusOf(id)).isEqualTo("USED");
  }

  @Test
  void theTotalLimitHoldsAgainstACrowdOfOrders() {
    var code = limitedCoupon(3, 1);

    var answers = Crowd.of(30, n -> order("buyer-" + n, code));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 3, "409 COUPON_SOLD_OUT", 27));
    assertStock(sku, 100, 3);
  }

  @Test
  void claimsAndOrdersShareOneLimit() {
    var code = limitedCoupon(150, 1);

    var answers = Crowd.of(400, n -> n % 4 == 0 ? order("c-" + n, code) : claim("c-" + n, code));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 150, "409 COUPON_SOLD_OUT", 250));
    assertThat(claimed(code)).isEqualTo(150);
  }

  @Test
  void aCustomersOrdersUseUpTheirCouponsAndThenClaimUpToTheirLimit() {
    var code = limitedCoupon(100, 8);
    var ids = Crowd.of(5, n -> issue("ada", code));

    var answers = Crowd.of(20, n -> order("ada", code));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 8, "409 COUPON_LIMIT_REACHED", 12));
    assertThat(ids).extracting(Coupons::statusOf).containsOnly("USED");
  }

  @Test
  void aCancelledOrdersClaimGoesBackToThePoolOnce() {
    var code = limitedCoupon(1, 1);
    var first = order("ada", code).expect(201);

    Crowd.of(5, n -> cancel(first).expect(200));

    issued(first.text("/couponId")).expect(404);
    assertThat(order("ada", code).expect(201).number("/discount")).isEqualTo(400);
    cancel(first).expect(200);
    assertThat(claimed(code)).isEqualTo(1);
  }

  @Test
  void aCouponClaimedBeforehandComesBackFromACancelAnExpiryAndAChangedPrice() {
    var code = coupon(TENTH_OFF);
    var id = issue("ada", code);

    cancel(order("ada", code).expect(201)).expect(200);
    assertThat(statusOf(id)).isEqualTo("AVAILABLE");

    place("ada", basket(sku, 1, "couponId", id, "expectedTotal", 1)).expect(409, "PRICE_CHANGED");
    assertThat(statusOf(id)).isEqualTo("AVAILABLE");

    place("ada", basket(sku, 1, "couponId", id, "holdSeconds", 1)).expect(201);
    eventually().until(() -> statusOf(id).equals("AVAILABLE"));
    assertThat(claimed(code)).isEqualTo(1);
  }

  @Test
  void anIssuedCouponKeepsItsTermsThroughAnEditAndADeletion() {
    var code = coupon(TENTH_OFF);
    issue("ada", code);
    var bobs = order("bob", code).expect(201);

    ADMIN.put("/coupons/" + code, Map.of("percentOff", 50)).expect(200);
    ADMIN.delete("/coupons/" + code).expect(204);

    assertThat(order("ada", code).expect(201).number("/discount")).isEqualTo(400);
    cancel(bobs).expect(200);
    order("bob", code).expect(409, "COUPON_NOT_FOUND");
  }

  @Test
  void theMonitorSeesWhatBecameOfEachOrdersCoupon() {
    var code = coupon(TENTH_OFF);
    var order = order("ada", code).expect(201);
    var id = order.text("/id");
    var refused = order("ada", code).expect(409).text("/orderId");
    var monitor = coupons("ops", "monitor");

    assertThat(monitor.get("/redemptions/" + id).json())
        .isEqualTo(
            json(
                """
                {'orderId': '%s', 'status': 'REDEEMED', 'version': 1,
                 'couponId': '%s', 'discount': 400, 'reason': null}"""
                    .formatted(id, order.text("/couponId"))));
    long version = cancel(order).expect(200).number("/version");

    var first = monitor.get("/redemptions?limit=1");
    var second = monitor.get("/redemptions?limit=1&cursor=" + first.text("/nextCursor"));
    assertThat(first.text("/items/0/orderId")).isEqualTo(refused);
    assertThat(first.text("/items/0/status")).isEqualTo("REJECTED");
    assertThat(first.text("/items/0/reason")).isEqualTo("COUPON_LIMIT_REACHED");
    assertThat(second.text("/items/0/status")).isEqualTo("RELEASED");
    assertThat(second.number("/items/0/version")).isEqualTo(version);
    assertThat(each("orderId", monitor.all("/redemptions?limit=1000"))).containsOnlyOnce(id);
    monitor.get("/redemptions/" + UUID.randomUUID()).expect(404, "REDEMPTION_NOT_FOUND");
    coupons("ada").get("/redemptions/" + id).expect(403);
    coupons("shop", "storefront").get("/redemptions").expect(403);
  }

  private Answer order(String customer, String code) {
    return place(customer, basket(sku, 1, "couponCode", code));
  }
}
