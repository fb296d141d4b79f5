package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.coupons;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.system.coupons.Coupons.ADMIN;
import static dev.holdfast.system.coupons.Coupons.FUTURE;
import static dev.holdfast.system.coupons.Coupons.PAST;
import static dev.holdfast.system.coupons.Coupons.TENTH_OFF;
import static dev.holdfast.system.coupons.Coupons.claim;
import static dev.holdfast.system.coupons.Coupons.claimed;
import static dev.holdfast.system.coupons.Coupons.claimsOf;
import static dev.holdfast.system.coupons.Coupons.each;
import static dev.holdfast.system.coupons.Coupons.issue;
import static dev.holdfast.system.coupons.Coupons.limitedCoupon;
import static dev.holdfast.system.coupons.Coupons.violations;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClaimTest {
  @Test
  void ofTenThousandCustomersExactlyTheLimitGetTheCoupon() {
    var code = limitedCoupon(1000, 1);

    var answers = Crowd.of(10_000, n -> claim("fan-" + n, code));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 1000, "409 COUPON_SOLD_OUT", 9000));
    assertThat(claimed(code)).isEqualTo(1000);
    assertThat(violations()).isEmpty();
  }

  @Test
  void oneCustomersManyClaimsStopAtTheirLimit() {
    var code = limitedCoupon(100, 3);

    var answers = Crowd.of(50, n -> claim("ada", code));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 3, "409 COUPON_LIMIT_REACHED", 47));
  }

  @Test
  void editsAmongClaimsLoseNoCount() {
    var code = coupon(TENTH_OFF);

    var answers =
        Crowd.of(
            300,
            n -> n % 10 == 0 ? ADMIN.put("/coupons/" + code, TENTH_OFF) : claim("fan-" + n, code));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("200", 30, "201", 270));
    assertThat(claimed(code)).isEqualTo(270);
  }

  @Test
  void aClaimOutsideTheWindowOrOfNoCodeIsRefused() {
    claim("ada", coupon(Map.of("percentOff", 10, "startsAt", FUTURE)))
        .expect(409, "COUPON_NOT_STARTED");
    claim("ada", coupon(Map.of("percentOff", 10, "expiresAt", PAST))).expect(409, "COUPON_EXPIRED");
    claim("ada", "NOWHERE").expect(404, "COUPON_NOT_FOUND");
  }

  @Test
  void oneKeySentManyTimesClaimsOnceAndIsTheCustomersOwn() {
    var code = limitedCoupon(100, 100);

    var answers = Crowd.of(50, n -> coupons("ada").key("once").post(claimsOf(code)).expect(201));

    assertThat(answers.stream().map(answer -> answer.text("/id")).distinct()).hasSize(1);
    assertThat(claimed(code)).isEqualTo(1);
    coupons("bob").key("once").post(claimsOf(code)).expect(201);
    assertThat(claimed(code)).isEqualTo(2);
  }

  @Test
  void aKeyKeepsItsRefusal() {
    var code = limitedCoupon(1, 1);
    issue("ada", code);
    var keyed = coupons("bob").newKey();
    keyed.post(claimsOf(code)).expect(409, "COUPON_SOLD_OUT");

    ADMIN.put("/coupons/" + code, TENTH_OFF).expect(200);

    keyed.post(claimsOf(code)).expect(409, "COUPON_SOLD_OUT");
    keyed.newKey().post(claimsOf(code)).expect(201);
  }

  @Test
  void onlyTheStorefrontClaimsForSomeoneElse() {
    var path = claimsOf(coupon(TENTH_OFF));
    var forAda = Map.of("customerId", "ada");
    var storefront = coupons("shop", "storefront");

    Client.of(STACK.couponUrl()).post(path).expect(401);
    coupons("eve").post(path, forAda).expect(403);
    storefront.post(path, Map.of("customerId", " ")).expectInvalid("customerId");
    storefront.post(path, Map.of("customer", "ada")).expectInvalid("customer");
    assertThat(storefront.post(path, forAda).expect(201).text("/customerId")).isEqualTo("ada");
    coupons("ada").post(path).expect(409, "COUPON_LIMIT_REACHED");
  }

  @Test
  void aCouponIsShownToItsOwnerTheStorefrontAndTheMonitor() {
    var owner = unique("owner");
    var older = issue(owner, coupon(TENTH_OFF));
    var newer = issue(owner, coupon(TENTH_OFF));
    var path = "/issued-coupons/" + older;
    var list = "/issued-coupons?limit=1&customerId=" + owner;

    for (var reader :
        new Client[] {coupons(owner), coupons("shop", "storefront"), coupons("ops", "monitor")}) {
      assertThat(reader.get(path).expect(200).text("/status")).isEqualTo("AVAILABLE");
      assertThat(each("id", reader.all(list))).containsExactly(newer, older);
    }
    var stranger = coupons(unique("stranger"), "warehouse");
    stranger.get(path).expect(404, "COUPON_NOT_FOUND");
    stranger.get(list).expect(403);
    assertThat(stranger.all("/issued-coupons")).isEmpty();
    assertThat(ADMIN.get("/issued-coupons").text("/items/0/id")).isEqualTo(newer);
    ADMIN.get("/issued-coupons/" + UUID.randomUUID()).expect(404, "COUPON_NOT_FOUND");
    ADMIN.get("/issued-coupons/nonsense").expectInvalid("id");
  }

  @Test
  void aPageOfCouponsWithLongListsEndsEarlyAndLosesNone() {
    var skus = IntStream.range(0, 1000).mapToObj(n -> "S" + n).toList();
    var code = coupon(Map.of("percentOff", 10, "perCustomerLimit", 60, "skus", skus));
    var owner = unique("owner");
    var ids = Crowd.of(60, n -> issue(owner, code));

    var list = "/issued-coupons?limit=1000";

    assertThat(coupons(owner).get(list).json().get("items")).hasSize(50);
    assertThat(each("id", coupons(owner).all(list))).containsExactlyInAnyOrderElementsOf(ids);
  }
}
