package dev.holdfast.system.faults;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.faults.Violations.Violation;
import dev.holdfast.testing.TopicLog;
import dev.holdfast.testing.TopicLog.Message;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * The short run. Afterwards faults are planted, to show that the checker and the audit can fail.
 */
class FaultSuiteTest {
  private static FaultRun run;
  private static List<Violation> violations;

  @BeforeAll
  static void runTheFaults() throws Exception {
    run = new FaultRun(Plan.SHORT.asConfigured());
    violations = run.run().examples();
  }

  @AfterAll
  static void takeDownTheRig() throws IOException {
    if (run != null) run.close();
  }

  @Test
  void thePromisesHold() {
    assertThat(violations).isEmpty();
  }

  @Test
  void everyKindOfFaultStruckAndTheClientsFeltIt() {
    assertThat(run.faultsByKind()).containsOnlyKeys(Fault.Kind.values());
    assertThat(run.history().outcomes())
        .containsKeys("202", History.LOST, "409 INSUFFICIENT_STOCK", "409 COUPON_ALREADY_USED");
  }

  @Nested
  class Planted {
    private final Checkout checkout = run.workload().staff();
    private final Merchant merchant = run.workload().merchant();

    @BeforeEach
    void leaveTheEvidenceOfARealViolationAlone() {
      assumeTrue(violations.isEmpty());
    }

    @Test
    void aDoubleReleaseIsCaught() throws Exception {
      var product = merchant.staples().getFirst();
      checkout.cancel(checkout.place(Basket.ofOne(product)), false);

      plant(INVENTORY, "UPDATE stock SET reserved = reserved - 1 WHERE sku = ?", product.sku);

      assertCheckerFinds(Rule.STOCK_ADDS_UP, product);
      assertAuditFinds("RESERVED_MATCHES_RESERVATIONS " + product);
    }

    @Test
    void aLostEventIsCaught() throws Exception {
      var order = checkout.place(Basket.ofOne(merchant.staples().getLast()));
      var orders = run.rig().admin(ORDER).header("Prefer", "respond-async");

      plant(ORDER, "ALTER PUBLICATION holdfast DROP TABLE outbox");
      long version = orders.post(order.path() + "/cancel").expect(202).number("/version");
      // Left to itself, order-service would repeat the cancel until it got through.
      answerForInventory(order, version);
      eventually().until(() -> orders.post(order.path() + "/cancel").status() == 200);
      order.was(Status.CANCELLED);
      plant(ORDER, "ALTER PUBLICATION holdfast ADD TABLE outbox");

      assertCheckerFinds(Rule.EVENT_IS_PUBLISHED, order.id);
      assertCheckerFinds(Rule.ORDER_HOLDS_ITS_UNITS, order.id);
      assertAuditFinds("HOLD_WITHOUT_LIVE_ORDER " + order.id);
    }

    @Test
    void aCouponUsedTwiceIsCaught() throws Exception {
      var plain = Basket.ofOne(merchant.staples().get(1));
      var coupon = checkout.claim(merchant.evergreen(), plain.customer());
      var basket = plain.with(merchant.evergreen(), coupon);
      var first = checkout.place(basket);

      plant(COUPON, "UPDATE issued_coupons SET order_id = NULL WHERE id = ?", coupon);
      assertThat(checkout.place(basket).couponId).isEqualTo(coupon);

      assertCheckerFinds(Rule.COUPON_IS_USED_ONCE, coupon);
      assertAuditFinds("REDEMPTION_HOLDS_ITS_COUPON " + first.id);
    }

    private void plant(Service service, String sql, Object... parameters) {
      run.rig().database(service).sql(sql).params(parameters).update();
    }

    private void answerForInventory(ToldOrder order, long version) {
      var type = Map.of("ce_type", "holdfast.stock.released.v1");
      var released = "{\"orderId\": \"%s\", \"version\": %d}".formatted(order.id, version);
      var message = new Message("holdfast.inventory", order.id.toString(), type, released);
      TopicLog.send(run.rig().kafkaAddress(), List.of(message));
    }

    private void assertCheckerFinds(Rule rule, Object subject) throws Exception {
      var found = new Violations();
      Checker.check(run.history(), new FinalState(run.rig()), found);
      assertThat(found.examples())
          .extracting(Violation::rule, Violation::subject)
          .contains(tuple(rule, subject.toString()));
    }

    private void assertAuditFinds(String violation) throws Exception {
      var audit = run.rig().audit();
      assertThat(audit.out()).contains(violation + ":");
      assertThat(audit.exitCode()).isOne();
    }
  }
}
