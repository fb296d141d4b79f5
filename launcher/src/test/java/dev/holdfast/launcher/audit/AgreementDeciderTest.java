package dev.holdfast.launcher.audit;

import static dev.holdfast.launcher.audit.Order.Status.CANCELLED;
import static dev.holdfast.launcher.audit.Order.Status.CONFIRMED;
import static dev.holdfast.launcher.audit.Order.Status.EXPIRED;
import static dev.holdfast.launcher.audit.Order.Status.REJECTED;
import static dev.holdfast.launcher.audit.Order.Status.SHIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AgreementDeciderTest {
  private static final UUID ID = new UUID(0, 1);
  private static final UUID COUPON = new UUID(0, 2);
  private static final Reservation HOLDING = reservation(Reservation.Status.RESERVED, 2, 0);
  private static final Reservation RELEASED = reservation(Reservation.Status.RELEASED, 0, 0);
  private static final Redemption USED =
      new Redemption(ID, Redemption.Status.REDEEMED, COUPON, 50L);
  private static final Redemption FREED =
      new Redemption(ID, Redemption.Status.RELEASED, COUPON, 50L);

  @Test
  void servicesThatAgreeBreakNoRule() {
    var shipped = reservation(Reservation.Status.RESERVED, 0, 2);

    assertThat(broken(order(CONFIRMED, 2, 0, COUPON), HOLDING, USED)).isEmpty();
    assertThat(broken(order(SHIPPED, 0, 2, null), shipped, null)).isEmpty();
    assertThat(broken(order(CANCELLED, 0, 0, COUPON), RELEASED, FREED)).isEmpty();
  }

  @Test
  void onlyARefusalMayLackAReservation() {
    assertThat(broken(order(REJECTED, 0, 0, null), null, null)).isEmpty();
    assertThat(broken(order(EXPIRED, 0, 0, null), null, null))
        .containsExactly("ORDER_WITHOUT_RESERVATION");
    assertThat(broken(order(CONFIRMED, 2, 0, null), null, null))
        .containsExactly("ORDER_WITHOUT_RESERVATION");
  }

  @Test
  void aDeadOrMissingOrderMayHoldNothing() {
    var both = List.of("HOLD_WITHOUT_LIVE_ORDER", "COUPON_WITHOUT_LIVE_ORDER");

    assertThat(broken(order(EXPIRED, 0, 0, COUPON), HOLDING, USED)).isEqualTo(both);
    assertThat(broken(null, HOLDING, USED)).isEqualTo(both);
    assertThat(broken(null, RELEASED, FREED)).isEmpty();
  }

  @Test
  void aLiveOrderMustStillHaveItsStockAndItsCoupon() {
    assertThat(broken(order(CONFIRMED, 2, 0, COUPON), RELEASED, FREED))
        .containsExactly("ORDER_WITHOUT_RESERVATION", "ORDER_WITHOUT_REDEMPTION");
  }

  @Test
  void aShipmentThatInventoryMissedIsNamedWithItsSku() {
    assertThat(AgreementDecider.decide(new Dossier(ID, order(SHIPPED, 0, 2, null), HOLDING, null)))
        .containsExactly(
            new Violation(
                "STOCK_TOTALS_DIFFER",
                ID.toString(),
                "The order is SHIPPED, but of \"MUG\" it has 2 (0 held, 2 gone, 0 back, 0 returned)"
                    + " where inventory has 2 (2 held, 0 gone, 0 back, 0 returned)."));
  }

  @Test
  void aLineThatOnlyOneSideHasCounts() {
    var cap = new Reservation.Line("CAP", 2, 2, 0, 0, 0);
    var other = new Reservation(ID, Reservation.Status.RESERVED, List.of(cap));

    assertThat(broken(order(CONFIRMED, 2, 0, null), other, null))
        .containsExactly("STOCK_TOTALS_DIFFER", "STOCK_TOTALS_DIFFER");
  }

  @Test
  void theCouponAndItsDiscountMustBeTheRedeemedOnes() {
    var cheaper = new Redemption(ID, Redemption.Status.REDEEMED, COUPON, 51L);

    assertThat(broken(order(CONFIRMED, 2, 0, COUPON), HOLDING, cheaper))
        .containsExactly("REDEMPTION_DIFFERS");
    assertThat(broken(order(CONFIRMED, 2, 0, new UUID(0, 3)), HOLDING, USED))
        .containsExactly("REDEMPTION_DIFFERS");
    assertThat(broken(order(CONFIRMED, 2, 0, null), HOLDING, USED))
        .containsExactly("REDEMPTION_DIFFERS");
  }

  private static List<String> broken(Order order, Reservation reservation, Redemption redemption) {
    return AgreementDecider.decide(new Dossier(ID, order, reservation, redemption)).stream()
        .map(Violation::rule)
        .toList();
  }

  private static Order order(Order.Status status, int held, int gone, UUID coupon) {
    var line = new Order.Line("MUG", 2, 0, new Order.Stock(held, gone, 0));
    return new Order(ID, 2, status, true, coupon, null, coupon == null ? 0L : 50L, List.of(line));
  }

  private static Reservation reservation(Reservation.Status status, int held, int gone) {
    return new Reservation(ID, status, List.of(new Reservation.Line("MUG", 2, held, gone, 0, 0)));
  }
}
