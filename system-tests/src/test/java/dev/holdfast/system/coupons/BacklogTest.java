package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.system.Shop.stock;
import static dev.holdfast.system.coupons.Coupons.ADMIN;
import static dev.holdfast.system.coupons.Coupons.claimed;
import static dev.holdfast.system.coupons.Coupons.issue;
import static dev.holdfast.system.coupons.Coupons.limitedCoupon;
import static dev.holdfast.system.coupons.Coupons.violations;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Events that pile up while the service is down reach it together, and in no fixed order. */
class BacklogTest {
  private final String sku = product(4000, 100);
  private final Client ada = orders("ada").header("Prefer", "respond-async");

  @AfterEach
  void leaveTheServiceRunning() {
    STACK.start(Service.COUPON);
  }

  @Test
  void lateOrdersAreJudgedWhenTheyWerePlacedAndCancelledOnesTakeNothing() {
    var undone = limitedCoupon(100, 100);
    var code = limitedCoupon(4, 4);
    var expiring = List.of(issue("ada", code), issue("ada", code), issue("ada", code));
    ADMIN.put("/coupons/" + code, Map.of("percentOff", 20, "perCustomerLimit", 4)).expect(200);
    var lasting = issue("ada", code);
    STACK.stop(Service.COUPON);

    var inTime = queue(code);
    var expiry = Instant.parse(inTime.text("/createdAt")).plusMillis(1);
    expire(expiring.getFirst(), expiry);
    var tooLate = queue(code);
    var cancelled = Crowd.of(20, n -> queue(undone));
    eventually().until(() -> stock(sku).number("/reserved") == 22);
    cancelled.forEach(order -> ada.post(pathOf(order) + "/cancel").expect(202));
    STACK.start(Service.COUPON);

    assertThat(couponOf(inTime)).isEqualTo(expiring.getFirst());
    assertThat(couponOf(tooLate)).isEqualTo(lasting);
    cancelled.forEach(order -> cancel(order).expect(200));
    assertThat(claimed(undone)).isZero();
    assertStock(sku, 100, 2);
    assertThat(violations()).isEmpty();
  }

  private Answer queue(String code) {
    return ada.newKey().post("/orders", basket(sku, 1, "couponCode", code)).expect(202);
  }

  private static String couponOf(Answer order) {
    return eventually()
        .until(() -> reread(order), now -> now.json().get("settled").asBoolean())
        .text("/couponId");
  }

  /** Ends this coupon's terms at a chosen instant, which no test could hit by waiting. */
  private static void expire(String couponId, Instant time) {
    database(Service.COUPON)
        .sql(
            """
            WITH revision AS (
              UPDATE terms_revisions SET terms = (terms::jsonb || jsonb_build_object('expiresAt', :time))::json
              WHERE id = (SELECT revision FROM issued_coupons WHERE id = :coupon::uuid) RETURNING id)
            UPDATE issued_coupons SET expires_at = :time::timestamptz
            WHERE revision = (SELECT id FROM revision)""")
        .param("coupon", couponId)
        .param("time", time.toString())
        .update();
  }
}
