package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pathOf;
import static dev.holdfast.system.Shop.patient;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.unique;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlacingTest {
  private final String sku = product(1250, 100);
  private final String customer = unique("customer");
  private final Client own = patient(orders(customer));

  @Test
  void anOrderIsPricedFromTheCatalogueAndHeldForFifteenMinutes() {
    var other = product(300, 1);
    var body =
        Map.of(
            "lines",
            List.of(line(sku, 1), line(other, 1), line(" " + sku, 2)),
            "reference",
            "cart <7>",
            "metadata",
            Map.of("gift", "yes"));

    var order = place(customer, body).expect(201);

    assertThat(order.header("Location")).isEqualTo(pathOf(order));
    assertThat(UUID.fromString(order.text("/id")).version()).isEqualTo(7);
    assertThat(
            Stream.of(
                    "/status",
                    "/customerId",
                    "/currency",
                    "/reference",
                    "/metadata/gift",
                    "/lines/0/name")
                .map(order::text))
        .containsExactly("RESERVED", customer, "EUR", "cart <7>", "yes", "Product " + sku);
    assertThat(
            Stream.of(
                    "/lines/0/quantity",
                    "/lines/0/total",
                    "/lines/1/unitPrice",
                    "/subtotal",
                    "/discount",
                    "/total")
                .map(order::number))
        .containsExactly(3L, 3750L, 300L, 4050L, 0L, 4050L);
    assertThat(
            Duration.between(
                    Instant.parse(order.text("/createdAt")),
                    Instant.parse(order.text("/expiresAt")))
                .toSeconds())
        .isBetween(900L, 930L);
    assertThat(own.get(pathOf(order)).json()).isEqualTo(order.json());
  }

  @Test
  void oneKeySentFiftyTimesAtOnceMakesOneOrder() {
    var answers = Crowd.of(50, n -> own.key("basket").post("/orders", basket(sku, 2)).expect(201));

    assertThat(answers.stream().map(answer -> answer.text("/id")).distinct()).hasSize(1);
    assertThat(own.all("/orders")).hasSize(1);
    assertStock(sku, 100, 2);
  }

  @Test
  void aRepeatGoesByMeaningAndShowsTheOrderAsItIsNow() {
    var keyed = own.key("basket");
    var order = keyed.post("/orders", basket(sku, 2)).expect(201);
    cancel(order).expect(200);

    var repeat =
        keyed
            .post(
                "/orders",
                Map.of("lines", List.of(line(sku, 1), line(sku, 1)), "metadata", Map.of()))
            .expect(201);

    assertThat(List.of(repeat.text("/id"), repeat.text("/status")))
        .containsExactly(order.text("/id"), "CANCELLED");
    keyed.post("/orders", basket(sku, 3)).expect(422, "IDEMPOTENCY_KEY_REUSED");
    own.post("/orders", basket(sku, 2)).expect(400, "IDEMPOTENCY_KEY_MISSING");
  }

  @Test
  void aRefusalKeepsItsAnswerEvenWhenStockComesBack() {
    var all = place("rival", basket(sku, 100)).expect(201);
    var refusal =
        own.key("basket").post("/orders", basket(sku, 1)).expect(409, "INSUFFICIENT_STOCK");
    cancel(all).expect(200);

    assertThat(own.key("basket").post("/orders", basket(sku, 1)).json()).isEqualTo(refusal.json());
    assertThat(own.get("/orders/" + refusal.text("/orderId")).text("/reason"))
        .isEqualTo("INSUFFICIENT_STOCK");
    own.newKey().post("/orders", basket(sku, 1)).expect(201);
  }

  @Test
  void aChangedPriceIsRefusedOnlyOnceStockAndCouponAreBack() {
    var code = coupon(Map.of("percentOff", 20, "totalLimit", 1));

    place(customer, basket(sku, 100, "couponCode", code, "expectedTotal", 125_000))
        .expect(409, "PRICE_CHANGED");

    place(customer, basket(sku, 100, "couponCode", code, "expectedTotal", 100_000)).expect(201);
  }

  @Test
  void respondAsyncAnswersAtOnceAndARepeatCollectsTheDecision() {
    var pending =
        own.header("Prefer", "respond-async")
            .key("basket")
            .post("/orders", basket(sku, 1))
            .expect(202);

    assertThat(List.of(pending.text("/status"), pending.header("Location")))
        .containsExactly("PENDING", pathOf(pending));
    assertThat(pending.json().get("total").isNull()).isTrue();
    assertThat(own.key("basket").post("/orders", basket(sku, 1)).expect(201).text("/id"))
        .isEqualTo(pending.text("/id"));
  }

  @Test
  void onlyTheStorefrontNamesACustomerOrALongHold() {
    var storefront = patient(orders("shop", "storefront"));
    own.newKey().post("/orders", basket(sku, 1, "customerId", "someone")).expect(403, "FORBIDDEN");
    own.newKey().post("/orders", basket(sku, 1, "holdSeconds", 901)).expectInvalid("holdSeconds");
    storefront
        .newKey()
        .post("/orders", basket(sku, 1, "holdSeconds", 2_592_001))
        .expectInvalid("holdSeconds");

    var order =
        storefront
            .newKey()
            .post("/orders", basket(sku, 1, "customerId", customer, "holdSeconds", 2_592_000))
            .expect(201);

    assertThat(own.get(pathOf(order)).expect(200).text("/customerId")).isEqualTo(customer);
  }

  @Test
  void badInputNamesItsFieldAndMakesNoOrder() {
    var manyValues =
        IntStream.range(0, 51).boxed().collect(Collectors.toMap(String::valueOf, n -> "x"));
    var cases =
        List.of(
            Map.entry("lines", Map.of()),
            Map.entry("lines", Map.of("lines", List.of())),
            Map.entry("lines", Map.of("lines", Collections.nCopies(501, line(sku, 1)))),
            Map.entry("lines", Map.of("lines", List.of(line(sku, 1_000_000), line(sku, 1)))),
            Map.entry("lines[0]", "{\"lines\": [null]}"),
            Map.entry("lines[0].quantity", basket(sku, 0)),
            Map.entry("lines[0].quantity", basket(sku, 1_000_001)),
            Map.entry("lines[0].sku", basket("x".repeat(65), 1)),
            Map.entry(
                "lines[0].unitPrice",
                Map.of("lines", List.of(Map.of("sku", sku, "quantity", 1, "unitPrice", 1)))),
            Map.entry(
                "couponCode", basket(sku, 1, "couponCode", "A", "couponId", UUID.randomUUID())),
            Map.entry("couponId", basket(sku, 1, "couponId", "WINTER")),
            Map.entry("expectedTotal", basket(sku, 1, "expectedTotal", -1)),
            Map.entry("holdSeconds", basket(sku, 1, "holdSeconds", 0)),
            Map.entry("reference", basket(sku, 1, "reference", "x".repeat(256))),
            Map.entry("metadata", basket(sku, 1, "metadata", manyValues)),
            Map.entry("metadata", basket(sku, 1, "metadata", Map.of("k", "é".repeat(4096)))),
            Map.entry("metadata", basket(sku, 1, "metadata", Map.of("k\0", "v"))),
            Map.entry("metadata.k", basket(sku, 1, "metadata", Map.of("k", 1))));

    cases.forEach(bad -> place(customer, bad.getValue()).expectInvalid(bad.getKey()));

    assertThat(own.all("/orders")).isEmpty();
  }

  @Test
  void anOrderIsHiddenFromOtherCustomers() {
    var order = place(customer, basket(sku, 1)).expect(201);
    var stranger = orders("stranger");

    stranger.get(pathOf(order)).expect(404, "ORDER_NOT_FOUND");
    stranger.post(pathOf(order) + "/cancel").expect(404, "ORDER_NOT_FOUND");
    stranger.get("/orders?customerId=" + customer).expect(403, "FORBIDDEN");
    assertThat(stranger.all("/orders")).isEmpty();
    for (var scope : List.of("storefront", "payments", "warehouse", "monitor"))
      orders("staff", scope).get(pathOf(order)).expect(200);
    orders("staff", "monitor").post(pathOf(order) + "/cancel").expect(403, "FORBIDDEN");
    own.get("/orders/nonsense").expectInvalid("id");
  }

  @Test
  void listsFilterAndPageNewestFirstWhileOrdersArrive() {
    var orders =
        IntStream.range(0, 5)
            .mapToObj(
                n ->
                    place(customer, basket(sku, 1, "reference", customer + "/" + n % 2))
                        .expect(201))
            .toList();
    cancel(orders.get(1)).expect(200);
    pay(orders.get(1), "late").expect(409);
    var ids = orders.stream().map(order -> order.text("/id")).toList();

    var first = own.get("/orders?limit=2");
    place(customer, basket(sku, 1)).expect(201);
    var rest = own.get("/orders?cursor=" + first.text("/nextCursor"));

    assertThat(
            Stream.of(first, rest)
                .flatMap(page -> page.json().get("items").valueStream())
                .map(order -> order.get("id").asString()))
        .containsExactlyElementsOf(ids.reversed());
    assertThat(idsOf(own, "/orders?status=CANCELLED")).containsExactly(ids.get(1));
    assertThat(idsOf(own, "/orders?refundDue=true")).containsExactly(ids.get(1));
    assertThat(
            idsOf(
                admin(Service.ORDER),
                "/orders?limit=1&reference=" + Client.encode(customer + "/1")))
        .containsExactly(ids.get(3), ids.get(1));
    assertThat(idsOf(admin(Service.ORDER), "/orders?status=RESERVED&customerId=" + customer))
        .hasSize(5);
    own.get("/orders?status=LOST").expectInvalid("status");
  }

  @Test
  void aPageOfHugeOrdersEndsEarlyAndMissesNone() {
    var lines = IntStream.range(0, 500).mapToObj(n -> line("😀".repeat(60) + n, 1)).toList();
    Crowd.of(30, n -> place(customer, Map.of("lines", lines)).expect(409, "PRODUCT_NOT_FOUND"));

    assertThat(own.get("/orders").json().get("items").size()).isBetween(1, 29);
    assertThat(idsOf(own, "/orders")).hasSize(30).doesNotHaveDuplicates();
  }

  private static List<String> idsOf(Client client, String path) {
    return client.all(path).stream().map(order -> order.get("id").asString()).toList();
  }
}
