package dev.holdfast.order.saga;

import static dev.holdfast.order.saga.SagaDecider.decide;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.CouponEvent.CouponRedeemed;
import dev.holdfast.contracts.CouponEvent.CouponRejected;
import dev.holdfast.contracts.CouponEvent.CouponReleased;
import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.OrderEvent.OrderExpired;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.contracts.StockEvent.StockReleased;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.order.cancelling.CancelDecider;
import dev.holdfast.order.hold.HoldDecider;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Stage;
import dev.holdfast.order.model.Terms;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SagaDeciderTest {
  private static final UUID ID = new UUID(0, 1);
  private static final UUID COUPON = new UUID(0, 2);
  private static final Instant NOW = Instant.parse("2027-03-01T10:00:00Z");
  private static final List<PricedItem> MUGS = List.of(new PricedItem("MUG", "Mug", null, 2, 500));

  private final Order pending =
      Order.placed(
          ID,
          new Terms("ada", COUPON, null, null, 60, null, Map.of(), NOW, NOW.plusSeconds(300)),
          List.of(new Item("MUG", 2)));
  private final CouponRedeemed redeemed =
      new CouponRedeemed(ID, 1, COUPON, "EUR", MUGS, List.of(100L));
  private final Order reserved = decide(pending, redeemed, NOW.plusSeconds(5)).order();
  private final Order cancelled =
      CancelDecider.cancel(reserved, false, new UUID(0, 3), NOW).order();

  @Test
  void anOrderWithACouponWaitsForItAndItsHoldRunsFromTheDecision() {
    assertThat(
            decide(pending, new StockReserved(ID, 1, "ada", "EUR", MUGS, COUPON, null, NOW), NOW))
        .isEqualTo(Decision.of(pending));
    assertThat(reserved.bill().total()).isEqualTo(900);
    assertThat(reserved.stage()).isEqualTo(Stage.reservedUntil(NOW.plusSeconds(65)));
  }

  @Test
  void aCouponsRefusalRejectsTheOrderOnlyOnceTheStockIsFree() {
    assertThat(decide(pending, new CouponRejected(ID, 1, Rejection.COUPON_EXPIRED), NOW))
        .isEqualTo(Decision.of(pending));

    var rejected = decide(pending, new StockReleased(ID, 1, Rejection.COUPON_EXPIRED), NOW).order();

    assertThat(rejected.stage()).isEqualTo(Stage.rejected(Rejection.COUPON_EXPIRED, null));
    assertThat(rejected.settled()).isTrue();
  }

  @Test
  void aLateGrantDoesNotReviveACancelledOrder() {
    assertThat(decide(cancelled, redeemed, NOW)).isEqualTo(Decision.of(cancelled));
  }

  @Test
  void anUndoSettlesWhenBothHaveAnsweredAtItsVersion() {
    var couponBack = decide(cancelled, new CouponReleased(ID, 3), NOW).order();

    assertThat(couponBack.settled()).isFalse();
    assertThat(decide(couponBack, new StockReleased(ID, 2, null), NOW).order().settled()).isFalse();
    assertThat(decide(couponBack, new StockReleased(ID, 3, null), NOW).order().settled()).isTrue();
  }

  @Test
  void aHoldEndsAtItsExpiryAndNotBefore() {
    assertThat(HoldDecider.sweep(reserved, NOW.plusMillis(64_999)))
        .isEqualTo(Decision.of(reserved));
    assertThat(HoldDecider.sweep(reserved, NOW.plusSeconds(65)).events())
        .singleElement()
        .isInstanceOf(OrderExpired.class);
  }

  @Test
  void anUnansweredUndoIsRepeatedEverMoreSlowly() {
    var seconds =
        Stream.iterate(cancelled, order -> HoldDecider.sweep(order, order.dueAt()).order())
            .limit(8)
            .map(order -> Duration.between(NOW, order.dueAt()).toSeconds());

    assertThat(seconds).containsExactly(20L, 40L, 80L, 160L, 320L, 640L, 1240L, 1840L);
  }
}
