package dev.holdfast.system.faults;

import static dev.holdfast.launcher.service.Service.COUPON;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.UUID;

/** The coupons are exactly those that were claimed or that an order has, each used at most once. */
record CouponCheck(History history, FinalState state, Violations found) implements Action {
  @Override
  public void run() {
    var users = usersByCoupon();
    var missing = new HashSet<>(history.claims());
    missing.addAll(users.keySet());
    var holdersByCode = new HashMap<String, Map<String, Long>>();
    state.forEach(
        COUPON,
        "/issued-coupons",
        coupon -> {
          var id = UUID.fromString(coupon.get("id").asString());
          if (!missing.remove(id)) found.add(Rule.COUPONS_ADD_UP, id, "nobody has " + coupon);
          var user =
              coupon.hasNonNull("orderId")
                  ? UUID.fromString(coupon.get("orderId").asString())
                  : null;
          found.expect(Rule.COUPON_IS_USED_ONCE, id, "its order", users.get(id), user);
          holdersByCode
              .computeIfAbsent(coupon.get("code").asString(), code -> new HashMap<>())
              .merge(coupon.get("customerId").asString(), 1L, Long::sum);
        });
    missing.forEach(id -> found.add(Rule.COUPONS_ADD_UP, id, "the coupon is gone"));
    for (var campaign : history.campaigns()) {
      checkLimits(campaign, holdersByCode.getOrDefault(campaign.code(), Map.of()));
    }
  }

  private Map<UUID, UUID> usersByCoupon() {
    var users = new HashMap<UUID, UUID>();
    for (var order : history.orders().values()) {
      if (order.basket.campaign() == null || !order.fate().stands()) continue;
      var other = users.put(order.couponId, order.id);
      if (other != null) {
        found.add(
            Rule.COUPON_IS_USED_ONCE, order.couponId, "used by " + other + " and " + order.id);
      }
    }
    return users;
  }

  private void checkLimits(Campaign campaign, Map<String, Long> holders) {
    var code = campaign.code();
    long issued = holders.values().stream().mapToLong(Long::longValue).sum();
    long claimed = state.get(COUPON, "/coupons/" + code).get("claimed").longValue();
    found.expect(Rule.COUPONS_ADD_UP, code, "claimed", issued, claimed);
    found.expectAtMost(Rule.COUPON_LIMIT_HOLDS, code, "coupons", campaign.totalLimit(), issued);
    holders.forEach(
        (customer, held) ->
            found.expectAtMost(
                Rule.COUPON_LIMIT_HOLDS,
                code,
                "coupons of " + customer,
                campaign.perCustomerLimit(),
                held));
  }
}
