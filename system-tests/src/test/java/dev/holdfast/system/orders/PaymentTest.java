package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.cancelWithRefund;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaymentTest {
  private final Client payments = orders("psp", "payments");
  private final Client storefront = orders("shop", "storefront");

  @Test
  void chargesJoinTheTotalAndAPaymentOfItConfirms() {
    var order = place("ada", basket(product(2000, 5), 2)).expect(201);
    var charges =
        Map.of(
            "charges",
            List.of(Map.of("name", "Shipping", "amount", 495), Map.of("name", "Tax", "amount", 5)));

    var charged = storefront.put(pathOf(order) + "/charges", charges).expect(200);
    var confirmed = pay(charged, "pay-1").expect(200);

    assertThat(charged.number("/total")).isEqualTo(4500);
    assertThat(List.of(confirmed.text("/status"), confirmed.text("/payments/0/reference")))
        .containsExactly("CONFIRMED", "pay-1");
    assertThat(pay(charged, "pay-1").json()).isEqualTo(confirmed.json());
    pay(order, "pay-1").expect(422, "PAYMENT_REFERENCE_REUSED");
    storefront.put(pathOf(order) + "/charges", charges).expect(409, "ORDER_NOT_RESERVED");
    assertThat(reread(order).json()).isEqualTo(confirmed.json());
  }

  @Test
  void aWrongAmountOrCurrencyIsRefundedAndTheOrderStaysPayable() {
    var order = place("ada", basket(product(2000, 5), 1)).expect(201);

    confirm(payments, order, "short", 1999, "EUR").expect(409, "AMOUNT_MISMATCH");
    confirm(payments, order, "foreign", 2000, "USD").expect(409, "AMOUNT_MISMATCH");
    var nothing = confirm(payments, order, "nothing", 0, "EUR").expect(409, "AMOUNT_MISMATCH");
    var paid = pay(order, "right").expect(200);

    assertThat(nothing.json().has("refundId")).isFalse();
    assertThat(paid.json().get("payments")).hasSize(4);
    assertThat(refunds(paid)).containsExactly("1999 EUR short DUE", "2000 USD foreign DUE");
  }

  @Test
  void aLatePaymentIsRefundedOnceAndTakesNobodysUnit() {
    var sku = product(2500, 1);
    var code = coupon(Map.of("amountOff", 1, "currency", "EUR", "totalLimit", 1));
    var order = place("ada", basket(sku, 1, "holdSeconds", 1, "couponCode", code)).expect(201);
    eventually()
        .until(
            () ->
                reread(order).text("/status").equals("EXPIRED")
                    && reread(order).json().get("settled").booleanValue());
    var other = place("bo", basket(sku, 1, "couponCode", code)).expect(201);

    var answers =
        Crowd.of(
            2, n -> confirm(payments, order, "late", 2500, "EUR").expect(409, "ORDER_EXPIRED"));

    assertThat(answers)
        .map(answer -> answer.text("/refundId"))
        .containsOnly(reread(order).text("/refunds/0/id"));
    assertThat(refunds(reread(order))).containsExactly("2500 EUR late DUE");
    assertThat(cancel(order).expect(200).text("/status")).isEqualTo("EXPIRED");
    assertThat(reread(other).json()).isEqualTo(other.json());
    assertStock(sku, 1, 1);
  }

  @Test
  void aSecondPaymentIsRefundedAndTheRefundCanBeMarkedPaid() {
    var order = place("ada", basket(product(4200, 1), 1)).expect(201);

    var answers = Crowd.of(2, n -> pay(order, "pay-" + n));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("200", 1, "409 ALREADY_PAID", 1));
    int loser = answers.getFirst().status() == 409 ? 0 : 1;
    var markPaid = pathOf(order) + "/refunds/" + answers.get(loser).text("/refundId") + "/paid";
    var settled = payments.post(markPaid).expect(200);
    assertThat(refunds(settled)).containsExactly("4200 EUR pay-" + loser + " PAID");
    assertThat(payments.post(markPaid).json()).isEqualTo(settled.json());
    payments
        .post(pathOf(order) + "/refunds/" + UUID.randomUUID() + "/paid")
        .expect(404, "REFUND_NOT_FOUND");
  }

  @Test
  void aPaymentForARejectedOrderIsRecordedToo() {
    var id = place("ada", basket(product(100, 0), 1)).expect(409).text("/orderId");
    var order = payments.get("/orders/" + id);

    confirm(payments, order, "eager", 100, "EUR").expect(409, "ORDER_NOT_RESERVED");

    assertThat(refunds(reread(order))).containsExactly("100 EUR eager DUE");
  }

  @Test
  void theStorefrontConfirmsOnlyAFreeOrder() {
    var sku = product(900, 5);
    var costly = place("ada", basket(sku, 1)).expect(201);
    var free =
        place("ada", basket(sku, 1, "couponCode", coupon(Map.of("percentOff", 100)))).expect(201);

    confirm(storefront, costly, "free", 0, "EUR").expect(403, "FORBIDDEN");
    confirm(storefront, costly, "paid", 900, "EUR").expect(403, "FORBIDDEN");
    confirm(orders("ada"), free, "free", 0, "EUR").expect(403, "FORBIDDEN");
    confirm(storefront, free, "free", 0, "EUR").expect(200);

    assertThat(reread(costly).json()).isEqualTo(costly.json());
    assertThat(refunds(cancelWithRefund(free).expect(200))).isEmpty();
  }

  @Test
  void aStaleFailureNoticeCannotCancelAPaidOrder() {
    var order = place("ada", basket(product(900, 5), 1)).expect(201);
    pay(order, "good").expect(200);

    storefront.post(pathOf(order) + "/cancel").expect(409, "ORDER_PAID");
    orders("ada").post(pathOf(order) + "/cancel", Map.of("refund", true)).expect(403, "FORBIDDEN");

    assertThat(reread(order).text("/status")).isEqualTo("CONFIRMED");
  }

  @Test
  void extendingNeverShortensAHold() {
    var order = place("ada", basket(product(900, 5), 1)).expect(201);
    var extend = pathOf(order) + "/extend";

    assertThat(payments.post(extend, Map.of("holdSeconds", 1)).json()).isEqualTo(order.json());
    var extended = storefront.post(extend, Map.of("holdSeconds", 7200)).expect(200);

    assertThat(Instant.parse(extended.text("/expiresAt")))
        .isAfter(Instant.parse(order.text("/createdAt")).plusSeconds(7199));
    orders("ada").post(extend, Map.of("holdSeconds", 1)).expect(403, "FORBIDDEN");
    cancel(order).expect(200);
    payments.post(extend, Map.of("holdSeconds", 1)).expect(409, "ORDER_NOT_RESERVED");
  }

  @Test
  void badInputNamesItsFieldAndRecordsNothing() {
    var order = place("ada", basket(product(900, 5), 1)).expect(201);

    confirm(payments, order, " ", 900, "EUR").expectInvalid("paymentReference");
    confirm(payments, order, "p", -900, "EUR").expectInvalid("amount");
    confirm(payments, order, "p", 900, "EURO").expectInvalid("currency");
    storefront
        .put(
            pathOf(order) + "/charges",
            Map.of("charges", List.of(Map.of("name", "Rebate", "amount", -1))))
        .expectInvalid("charges[0].amount");

    assertThat(reread(order).json()).isEqualTo(order.json());
  }

  private static Answer confirm(
      Client client, Answer order, String reference, long amount, String currency) {
    return client.post(
        pathOf(order) + "/confirm",
        Map.of("paymentReference", reference, "amount", amount, "currency", currency));
  }

  private static List<String> refunds(Answer order) {
    return order
        .json()
        .get("refunds")
        .valueStream()
        .map(
            refund ->
                Stream.of("amount", "currency", "paymentReference", "status")
                    .map(field -> refund.get(field).asString())
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
