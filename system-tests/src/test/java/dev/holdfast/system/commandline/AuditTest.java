package dev.holdfast.system.commandline;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.Shop;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import dev.holdfast.testing.Run;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AuditTest {
  private final String sku = Shop.product(1000, 1_000_000);
  private final String code = Shop.coupon(Map.of("percentOff", 10));
  private final Deque<Runnable> repairs = new ArrayDeque<>();

  @AfterEach
  void repair() {
    while (!repairs.isEmpty()) repairs.pop().run();
  }

  @Test
  void trafficRaisesNoFalseAlarm() throws Exception {
    Crowd.of(6, this::liveOneLife);
    var audit = new FutureTask<>(() -> Run.local("audit"));
    Thread.startVirtualThread(audit);
    while (!audit.isDone()) Crowd.of(12, this::liveOneLife);

    assertThat(audit.get().expect(0).out()).startsWith("Audit clean").hasLineCount(1);
  }

  @Test
  void aDoubleReleaseIsCaughtWithItsSku() throws Exception {
    order();
    Shop.cancel(order()).expect(200);
    plant(
        Service.INVENTORY,
        """
        WITH again AS (INSERT INTO ledger (sku, kind, on_hand_delta, reserved_delta, at, reason)
                       VALUES (:key, 'RELEASE', 0, -3, now(), 'planted'))
        UPDATE stock SET reserved = reserved - 3 WHERE sku = :key""",
        """
        WITH undone AS (DELETE FROM ledger WHERE sku = :key AND reason = 'planted')
        UPDATE stock SET reserved = reserved + 3 WHERE sku = :key""",
        sku);

    assertThat(Run.local("audit").expect(1).out())
        .contains(
            "RESERVED_MATCHES_RESERVATIONS " + sku + ": reserved is 0, but reservations hold 3");
    repair();
    Run.local("audit").expect(0);
  }

  @Test
  void aLostCancelIsCaughtThoughNoServiceCanSeeItAlone() throws Exception {
    var order = order();
    rewrite(order, "RESERVED", "CANCELLED");
    Shop.assertAuditsClean();

    assertThat(Run.local("audit").expect(1).out().lines())
        .containsExactly(
            "COUPON_WITHOUT_LIVE_ORDER %s: The order is CANCELLED, but it still uses up the coupon %s."
                .formatted(order.text("/id"), order.text("/couponId")),
            "HOLD_WITHOUT_LIVE_ORDER %s: The order is CANCELLED, but inventory still reserves 3 of \"%s\"."
                .formatted(order.text("/id"), sku),
            "Audit failed: 2 violations.");
  }

  @Test
  void oneCouponOnTwoOrdersIsCaughtWhicheverServiceIsWrong() throws Exception {
    var taken = order().text("/couponId");
    var second = order();
    var own = second.text("/couponId");
    var id = second.text("/id");

    rewrite(second, own, taken);
    assertThat(Run.local("audit").expect(1).out()).contains("REDEMPTION_DIFFERS " + id, taken);

    var redeem = "UPDATE redemptions SET coupon_id = '%s' WHERE order_id = :key::uuid";
    plant(Service.COUPON, redeem.formatted(taken), redeem.formatted(own), id);
    assertThat(Run.local("audit").expect(1).out())
        .contains("REDEMPTION_HOLDS_ITS_COUPON " + id, taken);
  }

  @Test
  void anOrderThatStaysUndecidedCannotBeChecked() throws Exception {
    var order = order();
    rewrite(order, "RESERVED", "PENDING");

    var run = Run.local("audit", "--patience=1").expect(2);

    assertThat(run.out()).startsWith("Audit incomplete");
    assertThat(run.err())
        .contains("The order " + order.text("/id") + " did not settle within 1 s.");
  }

  @Test
  void aRemoteAuditTakesAMonitorsTokenFromTheEnvironment() throws Exception {
    remote(STACK.token("ops", "monitor"), STACK.couponUrl()).expect(0);
  }

  @Test
  void withoutTheScopeItCannotCheck() throws Exception {
    assertThat(remote(STACK.token("depot", "warehouse"), STACK.couponUrl()).expect(2).err())
        .contains("refused the token", "monitor");
  }

  @Test
  void withAServiceDownItCannotCheck() throws Exception {
    var nobodyListens = Service.COUPON.url(Ports.free(), 1);

    assertThat(remote(STACK.token("ops", "monitor"), nobodyListens).expect(2).err())
        .contains("Could not reach coupon-service at " + nobodyListens);
  }

  private Answer order() {
    return Shop.place(unique("buyer"), basket(sku, 3, "couponCode", code)).expect(201);
  }

  /** Every way in which an order can end up, by the number's remainder. */
  private Answer liveOneLife(int number) {
    return switch (number % 6) {
      case 0 -> Shop.cancel(order()).expect(200);
      case 1 ->
          Shop.place(unique("buyer"), basket(sku, 1, "couponCode", "NO-SUCH-CODE")).expect(409);
      case 2 ->
          Shop.place(unique("buyer"), basket(sku, 1, "couponCode", code, "expectedTotal", 1))
              .expect(409);
      case 3 ->
          Shop.place(unique("buyer"), basket(sku, 1, "couponCode", code, "holdSeconds", 1))
              .expect(201);
      case 4 -> giveBack(Shop.pay(order(), unique("pay")).expect(200), 3, false);
      default ->
          giveBack(Shop.ship(Shop.pay(order(), unique("pay")).expect(200)).expect(200), 1, true);
    };
  }

  private Answer giveBack(Answer order, int units, boolean restock) {
    return Shop.takeReturn(order, Map.of("lines", List.of(line(sku, units)), "restock", restock))
        .expect(201);
  }

  /** Changes a value in an order, and tells no other service. The kinds of its steps stay. */
  private void rewrite(Answer order, String before, String after) {
    var sql =
        """
        UPDATE orders SET status = replace(status, '%1$s', '%2$s'),
                          state = regexp_replace(state::text, '(?<!"kind":")%1$s', '%2$s', 'g')::json
        WHERE id = :key::uuid""";
    plant(
        Service.ORDER,
        sql.formatted(before, after),
        sql.formatted(after, before),
        order.text("/id"));
  }

  private void plant(Service service, String fault, String repair, String key) {
    var database = Shop.database(service);
    assertThat(database.sql(fault).param("key", key).update()).isOne();
    repairs.push(() -> database.sql(repair).param("key", key).update());
  }

  private static Run remote(String token, URI coupons) throws Exception {
    return Run.with(
        Map.of("HOLDFAST_TOKEN", token),
        "audit",
        "--order-url=" + STACK.orderUrl() + "/",
        "--inventory-url=" + STACK.inventoryUrl(),
        "--coupon-url=" + coupons);
  }
}
