package dev.holdfast.inventory.reservation;

import static dev.holdfast.contracts.Rejection.COUPON_EXPIRED;
import static dev.holdfast.contracts.StockTotals.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.CouponEvent.CouponRejected;
import dev.holdfast.contracts.OrderEvent.OrderExpired;
import dev.holdfast.contracts.OrderEvent.OrderRejected;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.StockEvent.StockReleased;
import dev.holdfast.inventory.reservation.Reservation.Status;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.inventory.stock.Movement.Kind;
import org.junit.jupiter.api.Test;

class ReleasingTest {
  private final Inventory inventory = new Inventory().with("mug", 8);
  private final Order order = Order.of("mug", 3);

  @Test
  void aCancelReleasesOnceAndIsAnsweredEachTime() {
    inventory.receive(order.placed(), Order.of("mug", 2).placed());

    var answers = inventory.receive(order.cancelled(3), order.cancelled(3));

    assertThat(answers).containsExactly(released(3), released(3));
    assertThat(inventory.reserved("mug")).isEqualTo(2);
    assertThat(inventory.purchased("mug", "ann")).isEqualTo(2);
    assertThat(inventory.ledger).extracting(Movement::kind).containsOnlyOnce(Kind.RELEASE);
  }

  @Test
  void anExpiryReleases() {
    inventory.receive(order.placed());

    var answers = inventory.receive(new OrderExpired(order.facts(3, OrderStatus.EXPIRED, 0, NONE)));

    assertThat(answers).containsExactly(released(3));
    assertThat(inventory.reserved("mug")).isZero();
  }

  @Test
  void onlyOrderServicesOwnRefusalIsAnUndo() {
    inventory.receive(order.placed());
    var facts = order.facts(2, OrderStatus.REJECTED, 0, NONE);
    var passedOn = new OrderRejected(facts, null, false);
    var own = new OrderRejected(facts, null, true);

    assertThat(ReservationDecider.concerns(passedOn)).isFalse();
    assertThat(inventory.receive(passedOn)).isEmpty();
    assertThat(ReservationDecider.concerns(own)).isTrue();
    assertThat(inventory.receive(own)).containsExactly(released(2));
  }

  @Test
  void anUndoThatComesFirstLeavesAMarkerThatStopsTheOrder() {
    assertThat(inventory.receive(order.cancelled(2))).containsExactly(released(2));

    assertThat(inventory.receive(order.placed())).isEmpty();
    assertThat(inventory.reservations.get(order.id()).status()).isEqualTo(Status.RELEASED);
    assertThat(inventory.ledger).isEmpty();
  }

  @Test
  void anUndoIsAnsweredWithTheHigherVersion() {
    var answers = inventory.receive(order.cancelled(3), order.cancelled(5), order.cancelled(4));

    assertThat(answers).containsExactly(released(3), released(5), released(5));
  }

  @Test
  void undoingARefusedOrderIsAnsweredAndMovesNothing() {
    inventory.with("mug", 0).receive(order.placed());

    assertThat(inventory.receive(order.cancelled(2))).containsExactly(released(2));
    assertThat(inventory.reservations.get(order.id()).status()).isEqualTo(Status.REJECTED);
    assertThat(inventory.ledger).isEmpty();
  }

  @Test
  void aCouponsRefusalReleasesAndIsPassedOn() {
    inventory.receive(order.placed());

    var answers = inventory.receive(new CouponRejected(order.id(), 1, COUPON_EXPIRED));

    assertThat(answers).containsExactly(new StockReleased(order.id(), 1, COUPON_EXPIRED));
    assertThat(inventory.reserved("mug")).isZero();
    assertThat(inventory.purchased("mug", "ann")).isZero();
  }

  @Test
  void aCouponsRefusalAfterAnUndoRepeatsTheUndosAnswer() {
    inventory.receive(order.placed(), order.cancelled(2));

    assertThat(inventory.receive(new CouponRejected(order.id(), 1, COUPON_EXPIRED)))
        .containsExactly(released(2));
    assertThat(inventory.reserved("mug")).isZero();
  }

  private StockReleased released(int version) {
    return new StockReleased(order.id(), version, null);
  }
}
