package dev.holdfast.inventory.reservation;

import static dev.holdfast.contracts.OrderStatus.CANCELLED;
import static dev.holdfast.contracts.OrderStatus.CONFIRMED;
import static dev.holdfast.contracts.OrderStatus.SHIPPED;
import static dev.holdfast.inventory.reservation.Order.ONE;
import static dev.holdfast.inventory.reservation.Order.TEN;
import static dev.holdfast.inventory.reservation.Order.TWO;
import static dev.holdfast.inventory.reservation.Order.totals;
import static dev.holdfast.inventory.reservation.Order.writtenOff;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.OrderEvent.OrderCancelled;
import dev.holdfast.contracts.OrderEvent.OrderShipped;
import dev.holdfast.contracts.StockEvent.StockMoved;
import dev.holdfast.contracts.StockTotals;
import dev.holdfast.contracts.StockTotals.Cause;
import dev.holdfast.contracts.StockTotals.Move;
import dev.holdfast.inventory.reservation.Reservation.Line;
import dev.holdfast.inventory.reservation.Reservation.Status;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.inventory.stock.Movement.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test starts with 4 of 10 mugs reserved. */
class FulfillingTest {
  private final Inventory inventory = new Inventory().with("mug", 10);
  private final Order order = Order.of("mug", 4);

  @BeforeEach
  void reserve() {
    inventory.receive(order.placed());
    inventory.ledger.clear();
  }

  @Test
  void shippedUnitsLeaveBothFiguresAndStillCountAsPurchased() {
    assertThat(inventory.receive(order.shipped(4))).containsExactly(new StockMoved(order.id(), 4));

    assertLedger(tuple(Kind.SHIP, -4L, -4L));
    assertThat(inventory.purchased("mug", "ann")).isEqualTo(4);
  }

  @Test
  void aReturnBeforeShippingFreesTheUnit() {
    inventory.receive(order.returned(4, CONFIRMED, 1, totals(3, 0, 0)));

    assertLedger(tuple(Kind.RELEASE, 0L, -1L));
    assertThat(inventory.purchased("mug", "ann")).isEqualTo(3);
  }

  @Test
  void aWriteOffBeforeShippingTakesTheUnitOffTheShelf() {
    inventory.receive(order.returned(4, CONFIRMED, 1, writtenOff(3, 1)));

    assertLedger(tuple(Kind.WRITE_OFF, -1L, -1L));
  }

  @Test
  void aReturnAfterShippingMovesStockOnlyIfItIsRestocked() {
    inventory.receive(order.shipped(4), order.returned(5, SHIPPED, 1, totals(0, 4, 0)));
    assertLedger(tuple(Kind.SHIP, -4L, -4L));
    assertThat(inventory.purchased("mug", "ann")).isEqualTo(3);

    inventory.receive(order.returned(6, SHIPPED, 3, totals(0, 4, 2)));
    assertLedger(tuple(Kind.SHIP, -4L, -4L), tuple(Kind.RESTOCK, 2L, 0L));
  }

  @Test
  void aStaleEventMovesNothingAndIsAnsweredWithTheNewerVersion() {
    inventory.receive(order.returned(5, SHIPPED, 1, totals(0, 4, 1)));

    assertThat(inventory.receive(order.shipped(4))).containsExactly(new StockMoved(order.id(), 5));
    assertThat(inventory.onHand("mug")).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aReturnThatCancelsIsAppliedOnceWhicheverEventComesFirst(boolean returnFirst) {
    var returned = order.returned(4, CANCELLED, 4, writtenOff(0, 4));
    var events = List.<Event>of(returned, new OrderCancelled(returned.order()));

    (returnFirst ? events : events.reversed()).forEach(inventory::receive);

    assertLedger(tuple(Kind.WRITE_OFF, -4L, -4L));
    assertThat(inventory.reservations.get(order.id()).status()).isEqualTo(Status.RELEASED);
    assertThat(inventory.purchased("mug", "ann")).isZero();
  }

  @Test
  void aCancelKeepsWrittenOffUnitsOffTheShelf() {
    inventory.receive(new OrderCancelled(order.facts(5, CANCELLED, 1, writtenOff(0, 1))));

    assertLedger(tuple(Kind.WRITE_OFF, -1L, -1L), tuple(Kind.RELEASE, 0L, -3L));
  }

  @Test
  void shippingMoreThanIsOnHandStopsAtZeroBeforeAnythingComesBack() {
    inventory.counted("mug", 1, TEN);

    inventory.receive(order.returned(5, SHIPPED, 2, totals(0, 4, 2)));

    assertLedger(
        tuple(Kind.CORRECTION, 3L, 0L), tuple(Kind.SHIP, -4L, -4L), tuple(Kind.RESTOCK, 2L, 0L));
    assertThat(inventory.onHand("mug")).isEqualTo(2);
  }

  @Test
  void aShipmentThatACountHasSeenLeavesOnlyReserved() {
    inventory.counted("mug", 6, ONE);

    inventory.receive(order.returned(5, SHIPPED, 1, totals(0, 4, 1)));

    assertLedger(tuple(Kind.SHIP, 0L, -4L), tuple(Kind.RESTOCK, 1L, 0L));
  }

  @Test
  void aRestockThatACountHasSeenIsNotAddedAgain() {
    inventory.receive(order.shipped(4));
    inventory.counted("mug", 7, TWO);

    inventory.receive(order.returned(5, SHIPPED, 1, totals(0, 4, 1)));

    assertThat(inventory.onHand("mug")).isEqualTo(7);
  }

  @Test
  void aCountBetweenTwoRestocksHasSeenTheFirstEvenIfItsEventNeverComes() {
    inventory.receive(order.shipped(4));
    inventory.counted("mug", 7, ONE.plusSeconds(60));
    var moves = List.of(new Move(Cause.RESTOCK, 1, ONE), new Move(Cause.RESTOCK, 3, TWO));

    inventory.receive(order.returned(6, SHIPPED, 3, new StockTotals(0, 4, 3, moves)));

    assertThat(inventory.onHand("mug")).isEqualTo(9);
  }

  @Test
  void soHasOneBetweenAWriteOffAndTheShipment() {
    inventory.counted("mug", 9, ONE.plusSeconds(60));
    var moves = List.of(new Move(Cause.WRITE_OFF, 1, ONE), new Move(Cause.SHIP, 4, TWO));

    inventory.receive(
        new OrderShipped(order.facts(5, SHIPPED, 1, new StockTotals(0, 4, 0, moves))));

    assertLedger(tuple(Kind.WRITE_OFF, 0L, -1L), tuple(Kind.SHIP, -3L, -3L));
  }

  @Test
  void anEventThatNoOrderCanHaveSentIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> inventory.receive(Order.of("mug", 1).shipped(4)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> inventory.receive(order.returned(4, SHIPPED, 0, totals(0, 5, 0))));
    var unexplained = new StockTotals(0, 4, 0, List.of());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> inventory.receive(order.returned(4, SHIPPED, 0, unexplained)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> inventory.receive(Order.of("mug", -1).placed()));
  }

  @Test
  void aWholeLifeEndsTheSameHoweverItsEventsAreRepeatedAndShuffled() {
    var life =
        List.<Event>of(
            order.placed(),
            order.returned(4, CONFIRMED, 1, totals(3, 0, 0)),
            order.returned(5, CONFIRMED, 2, writtenOff(2, 1)),
            new OrderShipped(order.facts(6, SHIPPED, 2, totals(0, 3, 0))),
            order.returned(7, SHIPPED, 3, totals(0, 3, 1)));

    for (int seed = 0; seed < 200; seed++) {
      var events = new ArrayList<>(life);
      events.addAll(life);
      Collections.shuffle(events, new Random(seed));
      var shuffled = new Inventory().with("mug", 10);
      shuffled.receive(order.placed());
      events.forEach(shuffled::receive);

      assertThat(shuffled.reservations.get(order.id()).lines())
          .as("seed %s", seed)
          .containsExactly(new Line("mug", 4, 0, 3, 1, 3));
      assertThat(
              List.of(
                  shuffled.onHand("mug"),
                  shuffled.reserved("mug"),
                  shuffled.purchased("mug", "ann")))
          .as("seed %s", seed)
          .containsExactly(8L, 0L, 1L);
    }
  }

  private void assertLedger(Tuple... lines) {
    assertThat(inventory.ledger)
        .extracting(Movement::kind, Movement::onHandDelta, Movement::reservedDelta)
        .containsExactly(lines);
  }
}
