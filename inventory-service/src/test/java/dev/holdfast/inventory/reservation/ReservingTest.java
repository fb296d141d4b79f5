package dev.holdfast.inventory.reservation;

import static dev.holdfast.contracts.Rejection.AMOUNT_TOO_LARGE;
import static dev.holdfast.contracts.Rejection.INSUFFICIENT_STOCK;
import static dev.holdfast.contracts.Rejection.MIXED_CURRENCIES;
import static dev.holdfast.contracts.Rejection.NOT_ON_SALE;
import static dev.holdfast.contracts.Rejection.PRODUCT_NOT_FOUND;
import static dev.holdfast.contracts.Rejection.PURCHASE_LIMIT_REACHED;
import static dev.holdfast.inventory.reservation.Inventory.limitedTo;
import static dev.holdfast.inventory.reservation.Inventory.onSale;
import static dev.holdfast.inventory.reservation.Inventory.priced;
import static dev.holdfast.inventory.reservation.Order.ONE;
import static dev.holdfast.inventory.reservation.Order.TEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.OrderEvent.OrderPlaced;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.contracts.StockEvent;
import dev.holdfast.contracts.StockEvent.StockRejected;
import dev.holdfast.contracts.StockEvent.StockReserved;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ReservingTest {
  private final Inventory inventory = new Inventory();

  @Test
  void anOrderIsPricedFromTheCatalogueInItsOwnLineOrder() {
    inventory.with("tee", 5, priced(1900, "EUR")).with("mug", 5);
    var lines = List.of(new Item("tee", 1), new Item("mug", 2));
    var id = UUID.randomUUID();

    var answers =
        inventory.receive(
            new OrderPlaced(id, 1, "ann", lines, null, "WINTER", null, Map.of(), TEN));

    var prices =
        List.of(
            new PricedItem("tee", "Thing", "Acme", 1, 1900),
            new PricedItem("mug", "Thing", "Acme", 2, 500));
    assertThat(answers)
        .containsExactly(new StockReserved(id, 1, "ann", "EUR", prices, null, "WINTER", TEN));
    assertThat(inventory.reserved("mug")).isEqualTo(2);
    assertThat(inventory.onHand("mug")).isEqualTo(5);
  }

  @Test
  void theLastUnitGoesToTheEarlierOrder() {
    var answers =
        inventory.with("mug", 1).receive(Order.of("mug", 1).placed(), Order.of("mug", 1).placed());

    assertThat(reasons(answers)).containsExactly(null, INSUFFICIENT_STOCK);
  }

  @Test
  void anOrderGetsAllItsLinesOrNone() {
    var order = Order.by("ann", new Item("mug", 1), new Item("tee", 2));

    var answers = inventory.with("mug", 5).with("tee", 1).receive(order.placed());

    assertThat(answers)
        .containsExactly(new StockRejected(order.id(), 1, INSUFFICIENT_STOCK, "tee"));
    assertThat(inventory.ledger).isEmpty();
  }

  @Test
  void aRepeatIsSkippedInTheSameBatchAndInALaterOne() {
    var placed = Order.of("mug", 1).placed();

    assertThat(inventory.with("mug", 5).receive(placed, placed)).hasSize(1);
    assertThat(inventory.receive(placed)).isEmpty();
    assertThat(inventory.reserved("mug")).isEqualTo(1);
  }

  @Test
  void aRefusalStandsWhenStockComesLater() {
    var placed = Order.of("mug", 1).placed();
    inventory.with("mug", 0).receive(placed);

    assertThat(inventory.with("mug", 5).receive(placed)).isEmpty();
    assertThat(inventory.reserved("mug")).isZero();
  }

  @Test
  void theGravestReasonOfAnyLineIsGiven() {
    inventory
        .with("short", 0)
        .with("limited", Limits.QUANTITY, limitedTo(1))
        .with("dear", Limits.QUANTITY, priced(Limits.AMOUNT, "EUR"))
        .with("yen", Limits.QUANTITY, priced(500, "JPY"))
        .with("off", Limits.QUANTITY, onSale(false, null, null));
    var mildestFirst =
        List.of(
            Map.entry("short", INSUFFICIENT_STOCK),
            Map.entry("limited", PURCHASE_LIMIT_REACHED),
            Map.entry("dear", AMOUNT_TOO_LARGE),
            Map.entry("yen", MIXED_CURRENCIES),
            Map.entry("off", NOT_ON_SALE),
            Map.entry("unknown", PRODUCT_NOT_FOUND));

    var lines = new ArrayList<Item>();
    for (var fault : mildestFirst) {
      lines.add(new Item(fault.getKey(), 10_000));
      var order = Order.by("ann", lines.toArray(Item[]::new));

      assertThat(inventory.receive(order.placed()))
          .containsExactly(new StockRejected(order.id(), 1, fault.getValue(), fault.getKey()));
    }
  }

  @Test
  void aSaleIncludesItsStartButNotItsEndAndIsJudgedWhenTheOrderWasPlaced() {
    inventory
        .with("opens", 1, onSale(true, TEN, ONE))
        .with("early", 1, onSale(true, TEN.plusMillis(1), null))
        .with("ended", 1, onSale(true, null, TEN));

    var answers =
        inventory.receive(
            Order.of("opens", 1).placed(),
            Order.of("early", 1).placed(),
            Order.of("ended", 1).placed());

    assertThat(reasons(answers)).containsExactly(null, NOT_ON_SALE, NOT_ON_SALE);
  }

  @Test
  void theLargestSubtotalIsAcceptedAndOneMoreIsNot() {
    inventory
        .with("dear", Limits.QUANTITY, priced(Limits.AMOUNT, "EUR"))
        .with("rest", 2, priced(Limits.TOTAL % Limits.AMOUNT, "EUR"))
        .with("cent", 1, priced(1, "EUR"));
    var dear = new Item("dear", (int) (Limits.TOTAL / Limits.AMOUNT));

    var answers =
        inventory.receive(
            Order.by("ann", dear, new Item("rest", 1)).placed(),
            Order.by("ann", dear, new Item("rest", 1), new Item("cent", 1)).placed());

    assertThat(reasons(answers)).containsExactly(null, AMOUNT_TOO_LARGE);
  }

  @Test
  void aSubtotalThatWouldOverflowIsTooLarge() {
    var lines = new Item[Limits.LINES];
    for (int i = 0; i < lines.length; i++) {
      inventory.with("dear-" + i, Limits.QUANTITY, priced(Limits.AMOUNT, "EUR"));
      lines[i] = new Item("dear-" + i, Limits.QUANTITY);
    }

    assertThat(reasons(inventory.receive(Order.by("ann", lines).placed())))
        .containsExactly(AMOUNT_TOO_LARGE);
  }

  @Test
  void aLimitCountsEachCustomersOrdersWithinTheBatch() {
    var one = new Item("mug", 1);

    var answers =
        inventory
            .with("mug", 9, limitedTo(2))
            .receive(
                Order.by("ann", one).placed(),
                Order.by("ann", one).placed(),
                Order.by("ann", one).placed(),
                Order.by("bob", one).placed());

    assertThat(reasons(answers)).containsExactly(null, null, PURCHASE_LIMIT_REACHED, null);
  }

  @Test
  void aLimitCountsOrdersFromBeforeItWasSet() {
    inventory.with("mug", 9).receive(Order.of("mug", 2).placed());
    inventory.products.put("mug", limitedTo(2));

    assertThat(reasons(inventory.receive(Order.of("mug", 1).placed())))
        .containsExactly(PURCHASE_LIMIT_REACHED);
  }

  @Test
  void whatACancelFreesCanBeBoughtInTheSameBatch() {
    var first = Order.of("mug", 1);
    inventory.with("mug", 1, limitedTo(1)).receive(first.placed());

    var answers = inventory.receive(first.cancelled(3), Order.of("mug", 1).placed());

    assertThat(answers).last().isInstanceOf(StockReserved.class);
  }

  /** Null for each order that was not refused. */
  private static List<Rejection> reasons(List<StockEvent> answers) {
    return answers.stream().map(it -> it instanceof StockRejected no ? no.reason() : null).toList();
  }
}
