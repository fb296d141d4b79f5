package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.coupons;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.system.coupons.Coupons.ADMIN;
import static dev.holdfast.system.coupons.Coupons.TENTH_OFF;
import static dev.holdfast.system.coupons.Coupons.claim;
import static dev.holdfast.system.coupons.Coupons.each;
import static dev.holdfast.system.coupons.Coupons.issue;
import static dev.holdfast.system.coupons.Coupons.issued;
import static dev.holdfast.system.coupons.Coupons.json;
import static dev.holdfast.system.coupons.Coupons.limitedCoupon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
  @Test
  void aTemplateReadsBackInItsOneSpelling() {
    var created =
        ADMIN
            .post(
                "/coupons",
                """
                {"code": "\u3000été/50% ", "percentOff": 12.50, "currency": "EUR", "maxDiscount": 900,
                 "minOrderAmount": 100, "startsAt": "2020-01-01T09:00:00+09:00",
                 "expiresAt": "2999-01-01T00:00:00Z", "totalLimit": 7,
                 "skus": ["TEE", " MUG", "TEE"], "brands": ["Acme "]}""")
            .expect(201);

    assertThat(created.json())
        .isEqualTo(
            json(
                """
                {'code': 'ÉTÉ/50%', 'percentOff': 12.5, 'amountOff': null, 'currency': 'EUR',
                 'maxDiscount': 900, 'minOrderAmount': 100, 'startsAt': '2020-01-01T00:00:00Z',
                 'expiresAt': '2999-01-01T00:00:00Z', 'totalLimit': 7, 'perCustomerLimit': 1,
                 'skus': ['TEE', 'MUG'], 'brands': ['Acme'], 'claimed': 0}"""));
    assertThat(ADMIN.get("/coupons/" + Client.encode("Été/50%")).json()).isEqualTo(created.json());
    claim("ada", "été/50%").expect(201);
  }

  @Test
  void ofManyRequestsForOneCodeOneWins() {
    var code = unique("RACE");

    var answers =
        Crowd.of(20, n -> ADMIN.post("/coupons", Map.of("code", code, "percentOff", n + 1)));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 1, "409 COUPON_CODE_TAKEN", 19));
    assertThat(answers)
        .filteredOn(answer -> answer.status() == 201)
        .extracting(answer -> answer.json())
        .containsExactly(ADMIN.get("/coupons/" + code).json());
  }

  @Test
  void aReplacementKeepsTheCountAndAltersOnlyLaterClaims() {
    var code = limitedCoupon(5, 1);
    var earlier = claim("ada", code).expect(201);

    var replaced =
        ADMIN.put("/coupons/" + code, Map.of("amountOff", 500, "currency", "JPY")).expect(200);

    assertThat(replaced.number("/claimed")).isEqualTo(1);
    assertThat(replaced.json().get("totalLimit").isNull()).isTrue();
    assertThat(ADMIN.get("/coupons/" + code).json()).isEqualTo(replaced.json());
    assertThat(issued(earlier.text("/id")).json()).isEqualTo(earlier.json());
    assertThat(claim("bob", code).number("/amountOff")).isEqualTo(500);
  }

  @Test
  void aReplacementCannotChangeTheCode() {
    var code = coupon(TENTH_OFF);

    ADMIN.put("/coupons/" + code, Map.of("code", "OTHER", "percentOff", 5)).expectInvalid("code");
    ADMIN.put("/coupons/" + code, Map.of("code", code, "percentOff", 5)).expect(200);
  }

  @Test
  void aDeletedCodeIsGoneButStaysTaken() {
    var code = coupon(TENTH_OFF);
    var path = "/coupons/" + code;
    var before = issued(issue("ada", code));

    ADMIN.delete(path).expect(204);

    assertThat(
            List.of(
                ADMIN.get(path),
                ADMIN.put(path, TENTH_OFF),
                ADMIN.delete(path),
                claim("bob", code)))
        .allSatisfy(answer -> answer.expect(404, "COUPON_NOT_FOUND"));
    ADMIN.post("/coupons", Map.of("code", code, "percentOff", 5)).expect(409, "COUPON_CODE_TAKEN");
    assertThat(each("code", ADMIN.all("/coupons"))).doesNotContain(code);
    assertThat(issued(before.text("/id")).json()).isEqualTo(before.json());
  }

  @Test
  void theListIsNewestFirstAndShowsEachCount() {
    var older = coupon(TENTH_OFF);
    var newer = coupon(TENTH_OFF);
    issue("ada", older);

    var all = ADMIN.all("/coupons?limit=7");

    assertThat(each("code", all)).startsWith(newer, older).doesNotHaveDuplicates();
    assertThat(each("claimed", all)).startsWith("0", "1");
    ADMIN.get("/coupons?cursor=bm8").expectInvalid("cursor");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          percentOff       | 'totalLimit': 1
          percentOff       | 'percentOff': 0
          percentOff       | 'percentOff': 100.01
          percentOff       | 'percentOff': 9.999
          percentOff       | 'percentOff': '10'
          percentOff       | 'percentOff': 1e999999999
          percentOff       | 'percentOff': 1e-999999999
          amountOff        | 'percentOff': 10, 'amountOff': 5, 'currency': 'EUR'
          amountOff        | 'amountOff': 0, 'currency': 'EUR'
          amountOff        | 'amountOff': 1.5, 'currency': 'EUR'
          amountOff        | 'amountOff': 1000000000001, 'currency': 'EUR'
          currency         | 'amountOff': 5
          currency         | 'percentOff': 10, 'maxDiscount': 5
          currency         | 'percentOff': 10, 'minOrderAmount': 5
          currency         | 'amountOff': 5, 'currency': 'EURO'
          maxDiscount      | 'percentOff': 10, 'maxDiscount': 0, 'currency': 'EUR'
          minOrderAmount   | 'percentOff': 10, 'minOrderAmount': -1, 'currency': 'EUR'
          startsAt         | 'percentOff': 10, 'startsAt': '2027-03-01T10:00:00'
          expiresAt        | 'percentOff': 10, 'startsAt': '2027-03-01T10:00:00Z', 'expiresAt': '2027-03-01T10:00:00Z'
          totalLimit       | 'percentOff': 10, 'totalLimit': 0
          totalLimit       | 'percentOff': 10, 'totalLimit': 99999999999999999999
          perCustomerLimit | 'percentOff': 10, 'perCustomerLimit': 0
          skus             | 'percentOff': 10, 'skus': []
          skus[1]          | 'percentOff': 10, 'skus': ['A', ' ']
          skus[0]          | 'percentOff': 10, 'skus': [null]
          brands[0]        | 'percentOff': 10, 'brands': ['a\\u0000b']
          totalLimt        | 'percentOff': 10, 'totalLimt': 5
          """)
  void badTermsNameTheirFieldAndChangeNothing(String field, String terms) {
    var code = unique("BAD");
    var body = "{'code': '%s', %s}".formatted(code, terms).replace('\'', '"');

    ADMIN.post("/coupons", body).expectInvalid(field);

    ADMIN.get("/coupons/" + code).expect(404);
  }

  @Test
  void aCodeIsRequiredAndTextsAndListsAreBounded() {
    ADMIN.post("/coupons", TENTH_OFF).expectInvalid("code");
    ADMIN.post("/coupons", Map.of("code", "X".repeat(65), "percentOff", 5)).expectInvalid("code");
    ADMIN.get("/coupons/" + "X".repeat(65)).expectInvalid("code");
    ADMIN
        .post(
            "/coupons",
            Map.of("code", "X", "percentOff", 5, "skus", Collections.nCopies(1001, "A")))
        .expectInvalid("skus");
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "storefront", "payments", "warehouse", "monitor"})
  void onlyAnAdminTouchesTemplates(String scope) {
    var path = "/coupons/" + coupon(TENTH_OFF);
    var client = coupons("eve", scope);

    assertThat(
            List.of(
                client.post("/coupons", Map.of("code", "FREE", "percentOff", 100)),
                client.get("/coupons"),
                client.get(path),
                client.put(path, Map.of("percentOff", 100)),
                client.delete(path)))
        .allSatisfy(answer -> answer.expect(403, "FORBIDDEN"));
  }
}
