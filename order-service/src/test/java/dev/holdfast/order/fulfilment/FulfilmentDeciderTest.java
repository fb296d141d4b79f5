package dev.holdfast.order.fulfilment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Payment;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.StockTotals.Cause;
import dev.holdfast.contracts.StockTotals.Move;
import dev.holdfast.order.fulfilment.FulfilmentDecider.Request;
import dev.holdfast.order.fulfilment.FulfilmentDecider.ReturnIds;
import dev.holdfast.order.model.Account.Receipt;
import dev.holdfast.order.model.Bill;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Stage;
import dev.holdfast.order.model.Terms;
import dev.holdfast.platform.problem.Problem;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FulfilmentDeciderTest {
  private static final Instant ONE = Instant.parse("2027-03-01T13:00:00Z");
  private static final Instant TWO = Instant.parse("2027-03-01T14:00:00Z");

  @Test
  void aMoveIsRepeatedUntilInventoryHasConfirmedIt() {
    var order = writeOffOneOfEach(paidOrder(1)).order();

    assertThat(movesOf(FulfilmentDecider.ship(order, TWO)))
        .containsExactly(new Move(Cause.WRITE_OFF, 1, ONE), new Move(Cause.SHIP, 9, TWO));
    assertThat(movesOf(FulfilmentDecider.ship(order.awaiting(null), TWO)))
        .containsExactly(new Move(Cause.SHIP, 9, TWO));
  }

  @Test
  void returnsWaitForInventoryBeforeTheirMovesOutgrowAnEvent() {
    var order = writeOffOneOfEach(writeOffOneOfEach(paidOrder(Limits.LINES)).order()).order();

    assertThat(writeOffOneOfEach(order).refusal()).isEqualTo(Problem.BUSY);
    assertThat(writeOffOneOfEach(order.awaiting(null)).refusal()).isNull();
    assertThat(movesOf(FulfilmentDecider.ship(order, TWO))).hasSize(Limits.MOVES);
  }

  /** Of nine units on each line. */
  private static Order paidOrder(int lines) {
    var items =
        IntStream.range(0, lines)
            .mapToObj(n -> new PricedItem("S" + n, "Mug", null, 9, 0))
            .toList();
    var terms = new Terms("ada", null, null, null, 900, null, Map.of(), ONE, TWO);
    var order = Order.placed(UUID.randomUUID(), terms, List.of());
    return order
        .with(Bill.priced("EUR", items, null, Collections.nCopies(lines, 0L)))
        .with(Stage.reservedUntil(TWO).then(OrderStatus.CONFIRMED))
        .with(order.account().receiving(new Receipt(new Payment("pay", 0, "EUR"), null)));
  }

  private static Decision writeOffOneOfEach(Order order) {
    var lines = order.items().stream().map(item -> new Item(item.sku(), 1)).toList();
    var ids = new ReturnIds(UUID.randomUUID(), UUID.randomUUID());
    return FulfilmentDecider.takeReturn(order, new Request(lines, false, 0), ids, ONE);
  }

  private static List<Move> movesOf(Decision decision) {
    var lines = decision.order().facts().lines();
    return lines.stream().flatMap(line -> line.stock().moves().stream()).toList();
  }
}
