package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.coupons;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.coupons.Coupons.FUTURE;
import static dev.holdfast.system.coupons.Coupons.PAST;
import static dev.holdfast.system.coupons.Coupons.TENTH_OFF;
import static dev.holdfast.system.coupons.Coupons.claimed;
import static dev.holdfast.system.coupons.Coupons.expiredCouponOf;
import static dev.holdfast.system.coupons.Coupons.issue;
import static dev.holdfast.system.coupons.Coupons.json;
import static dev.holdfast.system.coupons.Coupons.limitedCoupon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A preview and a real order give the same figures, and the same refusals. */
class PreviewTest {
  private static final String PREVIEWS = "/discount-previews";

  private record Row(String sku, String brand, int quantity, long unitPrice) {
    static Row of(int quantity, long unitPrice) {
      return new Row(product(unitPrice, quantity * 2L), null, quantity, unitPrice);
    }

    Row branded(String name) {
      admin(Service.INVENTORY).patch("/products/" + sku, Map.of("brand", name)).expect(200);
      return new Row(sku, name, quantity, unitPrice);
    }
  }

  @Test
  void noCentGoesMissing() {
    var code = coupon(Map.of("amountOff", 500, "currency", "EUR"));

    assertThat(discounts(code, Row.of(1, 1200), Row.of(1, 1200), Row.of(1, 1200)))
        .containsExactly(167L, 167L, 166L);
  }

  @Test
  void aScopeAndACapApplyToTheCataloguesBrands() {
    var listed = Row.of(1, 1000);
    var code =
        coupon(
            Map.of(
                "percentOff",
                50,
                "maxDiscount",
                1000,
                "currency",
                "EUR",
                "skus",
                List.of(listed.sku()),
                "brands",
                List.of("Café")));

    assertThat(discounts(code, Row.of(1, 9000), Row.of(2, 1000).branded("Cafe\u0301"), listed))
        .containsExactly(0L, 667L, 333L);
  }

  @Test
  void linesOfOneSkuAreSummedWhereTheFirstStands() {
    var twice = Row.of(1, 5);

    assertThat(discounts(coupon(Map.of("percentOff", 15)), twice, Row.of(1, 10), twice))
        .containsExactly(2L, 1L);
  }

  @Test
  void aHugeSubtotalIsExact() {
    var code = coupon(Map.of("percentOff", 99.99));

    assertThat(discounts(code, Row.of(9007, 999_999_999_999L), Row.of(1, 3)))
        .containsExactly(9_006_099_299_990_994L, 3L);
  }

  @Test
  void aSubtotalPastTheLargestIsRefusedEvenWhereALongWouldWrap() {
    var cart =
        IntStream.range(0, 19)
            .mapToObj(n -> new Row("S" + n, null, 1_000_000, 1_000_000_000_000L))
            .toList();

    coupons("ada")
        .post(PREVIEWS, request("couponCode", coupon(TENTH_OFF), cart))
        .expect(409, "AMOUNT_TOO_LARGE");
  }

  @Test
  void aCouponIdIsRefusedAlike() {
    var used = issue("ada", coupon(TENTH_OFF));
    place("ada", basket(product(1, 1), 1, "couponId", used)).expect(201);

    assertRefused("COUPON_NOT_FOUND", "couponId", UUID.randomUUID().toString());
    assertRefused("COUPON_NOT_FOUND", "couponId", issue("bob", coupon(TENTH_OFF)));
    assertRefused("COUPON_ALREADY_USED", "couponId", used);
    assertRefused("COUPON_EXPIRED", "couponId", expiredCouponOf("ada"));
  }

  @Test
  void aCodeThatCannotBeClaimedIsRefusedAlike() {
    var soldOut = limitedCoupon(1, 1);
    issue("bob", soldOut);
    var spent = coupon(TENTH_OFF);
    place("ada", basket(product(1, 1), 1, "couponCode", spent)).expect(201);

    assertRefused("COUPON_NOT_FOUND", "couponCode", "NOWHERE");
    assertRefused("COUPON_SOLD_OUT", "couponCode", soldOut);
    assertRefused("COUPON_LIMIT_REACHED", "couponCode", spent);
  }

  @Test
  void termsThatDoNotFitAreRefusedAlikeAndClaimNothing() {
    assertUnfit("COUPON_EXPIRED", Map.of("percentOff", 10, "expiresAt", PAST));
    assertUnfit("COUPON_NOT_STARTED", Map.of("percentOff", 10, "startsAt", FUTURE));
    assertUnfit("COUPON_NOT_APPLICABLE", Map.of("amountOff", 10, "currency", "USD"));
    assertUnfit("COUPON_NOT_APPLICABLE", Map.of("percentOff", 10, "brands", List.of("Acme")));
    assertUnfit(
        "COUPON_MINIMUM_NOT_MET",
        Map.of("amountOff", 10, "currency", "EUR", "minOrderAmount", 4001));
  }

  @Test
  void onlyTheStorefrontPreviewsForSomeoneElse() {
    var id = issue("ada", coupon(TENTH_OFF));
    var forAda = new HashMap<>(request("couponId", id, List.of(new Row("A", null, 1, 4000))));
    forAda.put("customerId", "ada");

    coupons("eve").post(PREVIEWS, forAda).expect(403);
    assertThat(coupons("shop", "storefront").post(PREVIEWS, forAda).expect(200).number("/total"))
        .isEqualTo(3600);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          couponId           | {'couponCode': null}
          couponId           | {'couponCode': null, 'couponId': '1-1-1-1-1'}
          couponCode         | {'couponId': '01a2e73e-4f68-7047-8fc8-775618d8b8a9'}
          couponCode         | {'couponCode': ' '}
          currency           | {'currency': null}
          lines              | {'lines': []}
          lines[0].sku       | {'lines': [{'quantity': 1, 'unitPrice': 1}]}
          lines[0].quantity  | {'lines': [{'sku': 'A', 'quantity': 0, 'unitPrice': 1}]}
          lines[0].unitPrice | {'lines': [{'sku': 'A', 'quantity': 1}]}
          lines[0].unitPrice | {'lines': [{'sku': 'A', 'quantity': 1, 'unitPrice': -1}]}
          lines              | {'lines': [{'sku': 'A', 'quantity': 1, 'unitPrice': 1}, {'sku': 'A', 'quantity': 1, 'unitPrice': 2}]}
          lines              | {'lines': [{'sku': 'A', 'quantity': 1000000, 'unitPrice': 1}, {'sku': 'A', 'quantity': 1, 'unitPrice': 1}]}
          """)
  void badInputNamesItsField(String field, String changes) {
    var good =
        json(
            "{'couponCode': 'X', 'currency': 'EUR', 'lines': [{'sku': 'A', 'quantity': 1, 'unitPrice': 1}]}");

    coupons("ada")
        .post(PREVIEWS, good.asObject().setAll(json(changes).asObject()))
        .expectInvalid(field);
  }

  /** The lines' discounts, once the preview has been seen to claim nothing and match the order. */
  private static List<Long> discounts(String code, Row... cart) {
    var preview =
        coupons("ada").post(PREVIEWS, request("couponCode", code, List.of(cart))).expect(200);
    assertThat(claimed(code)).isZero();
    var lines = Stream.of(cart).map(row -> line(row.sku(), row.quantity())).toList();
    var order = place("ada", Map.of("couponCode", code, "lines", lines)).expect(201);

    for (var figure : List.of("/subtotal", "/discount", "/total")) {
      assertThat(preview.number(figure)).as(figure).isEqualTo(order.number(figure));
    }
    for (var figure : List.of("quantity", "unitPrice", "discount", "total")) {
      assertThat(byLine(preview, figure)).as(figure).isEqualTo(byLine(order, figure));
    }
    return byLine(order, "discount");
  }

  private static List<Long> byLine(Answer answer, String figure) {
    return answer.json().get("lines").valueStream().map(line -> line.get(figure).asLong()).toList();
  }

  private static void assertUnfit(String rejection, Map<String, ?> terms) {
    var code = coupon(terms);
    assertRefused(rejection, "couponCode", code);
    assertThat(claimed(code)).isZero();
  }

  private static void assertRefused(String rejection, String field, String coupon) {
    var row = Row.of(1, 4000);
    coupons("ada").post(PREVIEWS, request(field, coupon, List.of(row))).expect(409, rejection);
    place("ada", basket(row.sku(), 1, field, coupon)).expect(409, rejection);
    assertStock(row.sku(), 2, 0);
  }

  private static Map<String, Object> request(String field, String coupon, List<Row> cart) {
    return Map.of(field, coupon, "currency", "EUR", "lines", cart);
  }
}
