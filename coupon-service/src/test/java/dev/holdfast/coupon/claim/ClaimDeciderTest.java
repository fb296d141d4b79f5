package dev.holdfast.coupon.claim;

import static dev.holdfast.coupon.Examples.CODE;
import static dev.holdfast.coupon.Examples.MORNING;
import static dev.holdfast.coupon.Examples.NOON;
import static dev.holdfast.coupon.Examples.TEN;
import static dev.holdfast.coupon.Examples.TENTH_OFF_FROM_TEN_TO_NOON;
import static dev.holdfast.coupon.Examples.book;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.coupon.issued.Campaign;
import dev.holdfast.coupon.issued.CouponBook;
import dev.holdfast.coupon.issued.Holder;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.problem.Outcome;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClaimDeciderTest {
  private CouponBook book = book(TENTH_OFF_FROM_TEN_TO_NOON, 3L, 2);

  @Test
  void theLastCouponGoesToTheEarlierClaim() {
    assertThat(decide(by("a"), by("b"), by("c"), by("d")))
        .containsExactly("issued", "issued", "issued", "409 COUPON_SOLD_OUT");
    assertThat(book.campaigns().get(CODE).claimed()).isEqualTo(3);
    assertThat(book.issued().values())
        .extracting(coupon -> coupon.holder().customerId())
        .containsExactly("a", "b", "c");
  }

  @Test
  void aCustomersLimitHoldsWithinABatchAndAcrossBatches() {
    decide(by("a"));

    assertThat(decide(by("a"), by("a"), by("b")))
        .containsExactly("issued", "409 COUPON_LIMIT_REACHED", "issued");
  }

  @Test
  void aCustomerAtTheirLimitHearsThatRatherThanSoldOut() {
    decide(by("a"), by("a"), by("b"));

    assertThat(decide(by("a"), by("b")))
        .containsExactly("409 COUPON_LIMIT_REACHED", "409 COUPON_SOLD_OUT");
  }

  @Test
  void eachClaimIsJudgedAtItsOwnTime() {
    assertThat(decide(at(TEN.minusMillis(1)), at(TEN), at(NOON)))
        .containsExactly("409 COUPON_NOT_STARTED", "issued", "409 COUPON_EXPIRED");
  }

  @Test
  void aLimitLoweredBelowTheCountStopsClaims() {
    setCampaign(new Campaign(1, 3L, 1, false, 5));

    assertThat(decide(by("a"))).containsExactly("409 COUPON_SOLD_OUT");
  }

  @Test
  void aDeletedCodeIsAsUnknownAsOneThatNeverWas() {
    setCampaign(new Campaign(1, null, 1, true, 0));

    assertThat(decide(by("a"), new Claim(new Holder("OTHER", "a"), MORNING, null)))
        .containsExactly("404 COUPON_NOT_FOUND", "404 COUPON_NOT_FOUND");
  }

  private void setCampaign(Campaign campaign) {
    book = new CouponBook(Map.of(CODE, campaign), book.terms(), Map.of(), Map.of());
  }

  private List<String> decide(Claim... batch) {
    var decision = ClaimDecider.decide(book, List.of(batch), Ids::next);
    book = decision.book();
    return decision.outcomes().stream()
        .map(
            outcome ->
                outcome instanceof Outcome.Refused<?> no
                    ? no.problem().status() + " " + no.problem().code()
                    : "issued")
        .toList();
  }

  private static Claim by(String customer) {
    return new Claim(new Holder(CODE, customer), MORNING, null);
  }

  private static Claim at(Instant time) {
    return new Claim(new Holder(CODE, "a"), time, null);
  }
}
