package dev.holdfast.coupon.redemption;

import static dev.holdfast.contracts.Rejection.COUPON_ALREADY_USED;
import static dev.holdfast.contracts.Rejection.COUPON_EXPIRED;
import static dev.holdfast.contracts.Rejection.COUPON_LIMIT_REACHED;
import static dev.holdfast.contracts.Rejection.COUPON_MINIMUM_NOT_MET;
import static dev.holdfast.contracts.Rejection.COUPON_NOT_FOUND;
import static dev.holdfast.contracts.Rejection.COUPON_NOT_STARTED;
import static dev.holdfast.contracts.Rejection.COUPON_SOLD_OUT;
import static dev.holdfast.coupon.Examples.CODE;
import static dev.holdfast.coupon.Examples.MORNING;
import static dev.holdfast.coupon.Examples.NOON;
import static dev.holdfast.coupon.Examples.TEN;
import static dev.holdfast.coupon.Examples.TENTH_OFF_FROM_TEN_TO_NOON;
import static dev.holdfast.coupon.Examples.book;
import static dev.holdfast.coupon.Examples.line;
import static dev.holdfast.coupon.Examples.terms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.CouponEvent;
import dev.holdfast.contracts.CouponEvent.CouponRedeemed;
import dev.holdfast.contracts.CouponEvent.CouponRejected;
import dev.holdfast.contracts.CouponEvent.CouponReleased;
import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.OrderEvent.OrderCancelled;
import dev.holdfast.contracts.OrderEvent.OrderExpired;
import dev.holdfast.contracts.OrderEvent.OrderRejected;
import dev.holdfast.contracts.OrderFacts;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.coupon.issued.Campaign;
import dev.holdfast.coupon.issued.CouponBook;
import dev.holdfast.coupon.issued.Holder;
import dev.holdfast.coupon.issued.Issuer;
import dev.holdfast.coupon.redemption.Redemption.Status;
import dev.holdfast.coupon.terms.Terms;
import dev.holdfast.platform.Ids;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RedemptionDeciderTest {
  private static final UUID FIRST = new UUID(0, 1);
  private static final UUID SECOND = new UUID(0, 2);
  private static final UUID THIRD = new UUID(0, 3);
  private static final UUID CLAIMED_BY_ORDER = new UUID(7, 7);
  private static final List<PricedItem> LINES = List.of(line("MUG", 4000));

  private CouponBook book = book(TENTH_OFF_FROM_TEN_TO_NOON, 1L, 1);
  private Map<UUID, Redemption> redemptions = Map.of();

  @Test
  void aCouponGoesToTheEarlierOfTwoOrders() {
    var coupon = claim("ann");

    assertThat(decide(byId(FIRST, "ann", coupon), byId(SECOND, "ann", coupon)))
        .containsExactly(
            redeemed(FIRST, coupon, 400), new CouponRejected(SECOND, 1, COUPON_ALREADY_USED));
    assertThat(book.issued().get(coupon).orderId()).isEqualTo(FIRST);
    assertThat(redemptions.values())
        .containsExactlyInAnyOrder(
            new Redemption(FIRST, Status.REDEEMED, 1, coupon, 400L, null),
            new Redemption(SECOND, Status.REJECTED, 1, null, null, COUPON_ALREADY_USED));
  }

  @Test
  void anotherCustomersCouponIsAsUnknownAsOneThatNeverWas() {
    var coupon = claim("ann");

    assertThat(decide(byId(FIRST, "bob", coupon), byId(SECOND, "bob", Ids.next())))
        .containsExactly(
            new CouponRejected(FIRST, 1, COUPON_NOT_FOUND),
            new CouponRejected(SECOND, 1, COUPON_NOT_FOUND));
  }

  @Test
  void aCodeUsesTheCouponThatTheCustomerAlreadyHas() {
    var coupon = claim("ann");

    assertThat(decide(byCode(FIRST, "ann"))).containsExactly(redeemed(FIRST, coupon, 400));
    assertThat(claimed()).isEqualTo(1);
  }

  @Test
  void aCodeClaimsInTheSameStepAndWithinBothLimits() {
    assertThat(decide(byCode(FIRST, "ann"), byCode(SECOND, "ann"), byCode(THIRD, "bob")))
        .containsExactly(
            redeemed(FIRST, CLAIMED_BY_ORDER, 400),
            new CouponRejected(SECOND, 1, COUPON_LIMIT_REACHED),
            new CouponRejected(THIRD, 1, COUPON_SOLD_OUT));
  }

  @Test
  void ofSeveralCouponsACodeUsesTheOneThatExpiresFirst() {
    edit(terms("{'percentOff': 20}"));
    var lasting = claim("ann");
    edit(TENTH_OFF_FROM_TEN_TO_NOON);
    var expiring = claim("ann");

    assertThat(decide(byCode(FIRST, "ann"), byCode(SECOND, "ann")))
        .containsExactly(redeemed(FIRST, expiring, 400), redeemed(SECOND, lasting, 800));
  }

  @Test
  void aCodePassesOverAnExpiredCouponAndClaimsOnTodaysTerms() {
    claim("ann");
    edit(terms("{'percentOff': 20}"));

    assertThat(decide(reserved(FIRST, "ann", null, CODE, NOON)))
        .containsExactly(redeemed(FIRST, CLAIMED_BY_ORDER, 800));
  }

  @Test
  void aRefusedOrderClaimsNothing() {
    edit(terms("{'percentOff': 10, 'minOrderAmount': 4001}"));
    var before = book;

    assertThat(decide(byCode(FIRST, "ann")))
        .containsExactly(new CouponRejected(FIRST, 1, COUPON_MINIMUM_NOT_MET));
    assertThat(book).isEqualTo(before);
  }

  @Test
  void validityIsJudgedAtTheTimeTheOrderWasPlaced() {
    var coupon = claim("ann");

    assertThat(
            decide(
                reserved(FIRST, "ann", coupon, null, NOON),
                reserved(SECOND, "ann", coupon, null, TEN.minusMillis(1)),
                reserved(THIRD, "ann", coupon, null, NOON.minusMillis(1))))
        .containsExactly(
            new CouponRejected(FIRST, 1, COUPON_EXPIRED),
            new CouponRejected(SECOND, 1, COUPON_NOT_STARTED),
            redeemed(THIRD, coupon, 400));
  }

  @Test
  void aRepeatCannotTurnARefusalIntoARedemption() {
    decide(byCode(FIRST, "ann"), byCode(SECOND, "bob"), cancelled(FIRST, 3));

    assertThat(decide(byCode(SECOND, "bob"), byCode(FIRST, "ann"))).isEmpty();
    assertThat(claimed()).isZero();
  }

  @Test
  void aCouponThatTheOrderClaimedGoesBackToThePool() {
    decide(byCode(FIRST, "ann"));

    assertThat(decide(cancelled(FIRST, 3))).containsExactly(new CouponReleased(FIRST, 3));
    assertThat(book.issued()).isEmpty();
    assertThat(claimed()).isZero();
    assertThat(book.claims()).containsEntry(new Holder(CODE, "ann"), 0L);
  }

  @Test
  void aCouponClaimedBeforehandStaysWithItsOwner() {
    var coupon = claim("ann");
    var before = book;
    decide(byCode(FIRST, "ann"));

    decide(new OrderExpired(facts(FIRST, 3, CODE)));

    assertThat(book).isEqualTo(before);
    assertThat(redemptions.get(FIRST))
        .isEqualTo(new Redemption(FIRST, Status.RELEASED, 3, coupon, 400L, null));
  }

  @Test
  void whatOneOrderGivesBackTheNextCanUseInTheSameBatch() {
    var coupon = claim("ann");
    decide(byId(FIRST, "ann", coupon));

    assertThat(decide(cancelled(FIRST, 3), byCode(SECOND, "ann")))
        .containsExactly(new CouponReleased(FIRST, 3), redeemed(SECOND, coupon, 400));
  }

  @Test
  void aRepeatedUndoIsAnsweredWithTheHigherVersionAndTakesNothingFromTheNextOrder() {
    var coupon = claim("ann");
    decide(byId(FIRST, "ann", coupon), cancelled(FIRST, 5), byId(SECOND, "ann", coupon));

    assertThat(decide(cancelled(FIRST, 3), cancelled(FIRST, 6)))
        .containsExactly(new CouponReleased(FIRST, 5), new CouponReleased(FIRST, 6));
    assertThat(book.issued().get(coupon).orderId()).isEqualTo(SECOND);
  }

  @Test
  void anUndoThatComesFirstStopsTheLateRedeem() {
    assertThat(decide(cancelled(FIRST, 2))).containsExactly(new CouponReleased(FIRST, 2));

    assertThat(decide(byCode(FIRST, "ann"))).isEmpty();
    assertThat(claimed()).isZero();
  }

  @Test
  void theUndoOfARefusedOrderIsAnsweredAndKeepsTheReason() {
    decide(byId(FIRST, "ann", Ids.next()));

    assertThat(decide(cancelled(FIRST, 2))).containsExactly(new CouponReleased(FIRST, 2));
    assertThat(redemptions.get(FIRST))
        .isEqualTo(new Redemption(FIRST, Status.REJECTED, 2, null, null, COUPON_NOT_FOUND));
  }

  @Test
  void aRejectionIsAnUndoOnlyIfItSaysSo() {
    assertThat(
            decide(
                new OrderRejected(facts(FIRST, 2, CODE), null, false),
                new OrderRejected(facts(SECOND, 2, CODE), null, true)))
        .containsExactly(new CouponReleased(SECOND, 2));
  }

  @Test
  void anOrderWithoutACouponLeavesNoTrace() {
    assertThat(
            decide(
                reserved(FIRST, "ann", null, null, MORNING),
                new OrderCancelled(facts(FIRST, 3, null))))
        .isEmpty();
    assertThat(redemptions).isEmpty();
  }

  private List<CouponEvent> decide(Event... batch) {
    var decision =
        RedemptionDecider.decide(book, redemptions, List.of(batch), () -> CLAIMED_BY_ORDER);
    book = decision.book();
    redemptions = decision.redemptions();
    return decision.events();
  }

  private UUID claim(String customer) {
    var issuer = new Issuer(book);
    var coupon = issuer.issue(Ids.next(), new Holder(CODE, customer), null);
    book = issuer.close();
    return coupon.id();
  }

  /** Gives the campaign new terms, and room for every claim that a test makes. */
  private void edit(Terms terms) {
    var revisions = new HashMap<>(book.terms());
    long revision = revisions.size() + 1L;
    revisions.put(revision, terms);
    var campaign = new Campaign(revision, null, 10, false, claimed());
    book = new CouponBook(Map.of(CODE, campaign), revisions, book.claims(), book.issued());
  }

  private long claimed() {
    return book.campaigns().get(CODE).claimed();
  }

  private static StockReserved byId(UUID order, String customer, UUID coupon) {
    return reserved(order, customer, coupon, null, MORNING);
  }

  private static StockReserved byCode(UUID order, String customer) {
    return reserved(order, customer, null, CODE, MORNING);
  }

  private static StockReserved reserved(
      UUID order, String customer, UUID coupon, String code, Instant placedAt) {
    return new StockReserved(order, 1, customer, "EUR", LINES, coupon, code, placedAt);
  }

  private static CouponRedeemed redeemed(UUID order, UUID coupon, long discount) {
    return new CouponRedeemed(order, 1, coupon, "EUR", LINES, List.of(discount));
  }

  private static OrderCancelled cancelled(UUID order, int version) {
    return new OrderCancelled(facts(order, version, CODE));
  }

  private static OrderFacts facts(UUID order, int version, String code) {
    return new OrderFacts(
        order,
        version,
        "ann",
        OrderStatus.CANCELLED,
        null,
        null,
        Map.of(),
        null,
        null,
        null,
        List.of(),
        null,
        null,
        code,
        List.of(),
        MORNING,
        null);
  }
}
