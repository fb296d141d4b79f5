package dev.holdfast.system.catalogue;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.takeReturn;
import static dev.holdfast.system.Shop.unique;
import static java.time.temporal.ChronoUnit.HOURS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Crowd;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the catalogue says about who may buy a product, and when. */
class SaleRulesTest {
  private final String sku = product(500, 100);

  @Test
  void fiftyOrdersAtOnceAgainstALimitOfTwoGetTwoUnits() {
    edit(Map.of("maxPerCustomer", 2));

    var answers = Crowd.of(50, n -> place("ada", basket(sku, 1)));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 2, "409 PURCHASE_LIMIT_REACHED", 48));
    assertStock(sku, 100, 2);
    place("bob", basket(sku, 2)).expect(201);
  }

  @Test
  void aLimitSetLaterCountsEarlierOrdersUntilTheyAreCancelled() {
    var earlier = place("ada", basket(sku, 2)).expect(201);
    edit(Map.of("maxPerCustomer", 2));

    var refusal = place("ada", basket(sku, 1)).expect(409, "PURCHASE_LIMIT_REACHED");
    assertThat(refusal.text("/sku")).isEqualTo(sku);

    cancel(earlier).expect(200);
    place("ada", basket(sku, 2)).expect(201);
  }

  @Test
  void shippedUnitsCountUntilTheyAreReturned() {
    edit(Map.of("maxPerCustomer", 2));
    var order = place("ada", basket(sku, 2)).expect(201);
    pay(order, unique("pay")).expect(200);
    ship(order).expect(200);
    place("ada", basket(sku, 1)).expect(409, "PURCHASE_LIMIT_REACHED");

    takeReturn(order, basket(sku, 1)).expect(201);

    place("ada", basket(sku, 2)).expect(409, "PURCHASE_LIMIT_REACHED");
    place("ada", basket(sku, 1)).expect(201);
  }

  @Test
  void aProductSellsOnlyWithinItsWindowAndWhileItIsActive() {
    var now = Instant.now();

    edit(Map.of("saleStartsAt", now.plus(1, HOURS)));
    assertThat(place("ada", basket(sku, 1)).expect(409, "NOT_ON_SALE").text("/sku")).isEqualTo(sku);

    edit(Map.of("saleStartsAt", now.minus(2, HOURS), "saleEndsAt", now.minus(1, HOURS)));
    place("ada", basket(sku, 1)).expect(409, "NOT_ON_SALE");

    edit(Map.of("saleEndsAt", now.plus(1, HOURS)));
    place("ada", basket(sku, 1)).expect(201);

    edit(Map.of("active", false));
    place("ada", basket(sku, 1)).expect(409, "NOT_ON_SALE");
    assertStock(sku, 100, 1);
  }

  @Test
  void anOrderHasOneCurrency() {
    edit(Map.of("currency", "JPY"));

    place("ada", Map.of("lines", List.of(line(product(500, 1), 1), line(sku, 1))))
        .expect(409, "MIXED_CURRENCIES");

    assertStock(sku, 100, 0);
  }

  @Test
  void aSubtotalThatJsonCannotHoldIsRefused() {
    var dear = product(1_000_000_000_000L, 1_000_000);

    place("ada", basket(dear, 1_000_000)).expect(409, "AMOUNT_TOO_LARGE");
  }

  private void edit(Map<String, ?> changes) {
    inventory("ops", "admin").patch("/products/" + sku, changes).expect(200);
  }
}
