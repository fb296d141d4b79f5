package dev.holdfast.coupon.redemption;

import dev.holdfast.contracts.Event;
import dev.holdfast.coupon.issued.BookWriter;
import dev.holdfast.coupon.redemption.Redemption.Status;
import dev.holdfast.platform.facts.FactReader;
import dev.holdfast.platform.facts.Facts;
import dev.holdfast.platform.facts.Lane;
import dev.holdfast.platform.tally.Tallies;
import java.util.ArrayList;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CouponFacts extends Facts<CouponFacts.CouponTotals, Redemption> {
  /**
   * The coupons of all codes together.
   *
   * @param claimed those that customers hold or have used
   * @param used those of them that an order is using
   */
  record CouponTotals(long claimed, long used) {}

  private final RedemptionStore redemptions;
  private final Tallies tallies;

  CouponFacts(FactReader reader, RedemptionStore redemptions, Tallies tallies) {
    super(reader);
    this.redemptions = redemptions;
    this.tallies = tallies;
  }

  @Override
  protected CouponTotals totals() {
    var coupons = tallies.read();
    return new CouponTotals(coupons.count(BookWriter.CLAIMED), coupons.count(BookWriter.USED));
  }

  @Override
  protected Map<String, ToDoubleFunction<CouponTotals>> gauges() {
    return Map.of(
        "holdfast.coupons.claimed", CouponTotals::claimed,
        "holdfast.coupons.used", CouponTotals::used);
  }

  @Override
  protected Lane<Redemption> laneOf(UUID orderId) {
    return redemptions.findDated(orderId).map(CouponFacts::toLane).orElseGet(Lane::empty);
  }

  private static Lane<Redemption> toLane(RedemptionStore.Dated dated) {
    var redemption = dated.redemption();
    var steps = new ArrayList<Lane.Entry>();
    // A marker has neither a coupon nor a reason: its undo came first.
    if (redemption.couponId() != null || redemption.reason() != null) {
      var answer = redemption.couponId() != null ? Status.REDEEMED : Status.REJECTED;
      steps.add(new Lane.Entry(answer.name(), Event.FIRST_VERSION, dated.createdAt()));
    }
    if (redemption.status() == Status.RELEASED) {
      steps.add(new Lane.Entry(Status.RELEASED.name(), redemption.version(), dated.statusSince()));
    }
    return Lane.of(redemption, steps);
  }
}
