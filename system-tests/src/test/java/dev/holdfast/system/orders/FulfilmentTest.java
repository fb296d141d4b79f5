package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancelWithRefund;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.patient;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.takeReturn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FulfilmentTest {
  private final String sku = product(500, 10);

  @Test
  void shippingTakesTheUnitsOffTheShelfOnce() {
    var order = place("ada", basket(sku, 4)).expect(201);
    ship(order).expect(409, "ORDER_NOT_CONFIRMED");
    takeReturn(order, basket(sku, 1)).expect(409, "ORDER_NOT_CONFIRMED");
    pay(order, "pay").expect(200);
    orders("ada").post(pathOf(order) + "/ship").expect(403, "FORBIDDEN");

    assertThat(Crowd.of(5, n -> ship(order).expect(200).text("/status"))).containsOnly("SHIPPED");

    assertStock(sku, 6, 0);
    cancelWithRefund(order).expect(409, "ORDER_SHIPPED");
  }

  @ParameterizedTest
  @CsvSource({"false, , 10, 3", "false, false, 9, 3", "true, , 6, 0", "true, true, 7, 0"})
  void aReturnRestocksByDefaultOnlyBeforeShipping(
      boolean shipped, Boolean restock, long onHand, long reserved) {
    var order = paid(basket(sku, 4));
    if (shipped) ship(order).expect(200);

    assertThat(
            takeReturn(order, basket(sku, 1, "restock", restock))
                .expect(201)
                .number("/refund/amount"))
        .isEqualTo(500);

    assertStock(sku, onHand, reserved);
    assertThat(reread(order).number("/lines/0/returned")).isEqualTo(1);
  }

  @Test
  void aCancelDoesNotRestockWhatAReturnAlreadyDid() {
    var order = paid(basket(sku, 4));
    takeReturn(order, basket(sku, 1)).expect(201);

    var cancelled = cancelWithRefund(order).expect(200);

    assertThat(
            cancelled
                .json()
                .get("refunds")
                .valueStream()
                .map(refund -> refund.get("amount").longValue()))
        .containsExactly(500L, 1500L);
    assertThat(cancelWithRefund(order).json()).isEqualTo(cancelled.json());
    assertStock(sku, 10, 0);
  }

  @Test
  void aReturnRefundsOnlyItsShareOfTheDiscountedPrice() {
    var a = product(1000, 3);
    var code = coupon(Map.of("amountOff", 1000, "currency", "EUR"));
    var order =
        paid(Map.of("lines", List.of(line(a, 3), line(product(3000, 1), 1)), "couponCode", code));

    var refunds =
        Stream.generate(() -> takeReturn(order, basket(a, 1)).expect(201).number("/refund/amount"))
            .limit(3)
            .toList();

    assertThat(refunds).containsExactly(833L, 834L, 833L);
    takeReturn(order, basket(a, 1)).expect(409, "RETURN_EXCEEDS_ORDER");
    takeReturn(order, basket(sku, 1)).expect(409, "RETURN_EXCEEDS_ORDER");
    place("ada", basket(sku, 1, "couponCode", code)).expect(409, "COUPON_LIMIT_REACHED");
  }

  @Test
  void returningTheLastUnitCancelsRefundsTheChargesAndFreesTheCoupon() {
    var code = coupon(Map.of("percentOff", 10));
    var order = place("ada", basket(sku, 2, "couponCode", code)).expect(201);
    var shipping = Map.of("charges", List.of(Map.of("name", "Shipping", "amount", 300)));
    pay(orders("shop", "storefront").put(pathOf(order) + "/charges", shipping), "pay").expect(200);

    takeReturn(order, basket(sku, 1, "chargesRefund", 301)).expect(409, "RETURN_EXCEEDS_ORDER");
    var first =
        takeReturn(order, basket(sku, 1, "chargesRefund", 100, "restock", false)).expect(201);
    takeReturn(order, basket(sku, 1, "chargesRefund", 201)).expect(409, "RETURN_EXCEEDS_ORDER");
    var last = takeReturn(order, basket(sku, 1)).expect(201);

    assertThat(List.of(first.number("/refund/amount"), last.number("/refund/amount")))
        .containsExactly(550L, 650L);
    assertThat(reread(order).text("/status")).isEqualTo("CANCELLED");
    assertStock(sku, 9, 0);
    place("ada", basket(sku, 1, "couponCode", code)).expect(201);
  }

  @Test
  void aReturnIsTakenOnceForItsKeyWhoeverRepeatsIt() {
    var order = paid(basket(sku, 4));
    var path = pathOf(order) + "/returns";

    var answers =
        Crowd.of(
            10,
            n ->
                patient(orders("worker-" + n, "warehouse"))
                    .key("parcel")
                    .post(path, basket(sku, 1))
                    .expect(201)
                    .json());

    assertThat(Set.copyOf(answers)).hasSize(1);
    assertStock(sku, 10, 3);
    orders("depot", "warehouse")
        .key("parcel")
        .post(path, basket(sku, 2))
        .expect(422, "IDEMPOTENCY_KEY_REUSED");
    orders("depot", "warehouse").post(path, basket(sku, 1)).expect(400, "IDEMPOTENCY_KEY_MISSING");
  }

  @Test
  void aReturnOfSomethingFreeOwesNothing() {
    var gift = product(0, 1);
    var order = paid(Map.of("lines", List.of(line(sku, 1), line(gift, 1))));

    assertThat(takeReturn(order, basket(gift, 1)).expect(201).json().get("refund").isNull())
        .isTrue();
  }

  private static Answer paid(Object body) {
    return pay(place("ada", body).expect(201), "pay").expect(200);
  }
}
