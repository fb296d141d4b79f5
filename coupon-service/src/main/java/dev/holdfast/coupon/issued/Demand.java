package dev.holdfast.coupon.issued;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** What a batch is about to ask of the coupons, and so which part of the book must be loaded. */
public final class Demand {
  /** The times between which one holder's orders by code were placed. */
  record Period(Instant first, Instant last) {
    Period cover(Period other) {
      return new Period(
          first.isBefore(other.first) ? first : other.first,
          last.isAfter(other.last) ? last : other.last);
    }
  }

  final Set<Holder> claimants = new HashSet<>();
  final Set<UUID> couponIds = new HashSet<>();
  final Map<Holder, Period> ordersByCode = new HashMap<>();
  final Map<String, Integer> ordersOfCustomer = new HashMap<>();

  public void claim(Holder holder) {
    claimants.add(holder);
  }

  public void useById(String customerId, UUID couponId) {
    couponIds.add(couponId);
    ordersOfCustomer.merge(customerId, 1, Integer::sum);
  }

  public void useByCode(Holder holder, Instant placedAt) {
    claim(holder);
    ordersByCode.merge(holder, new Period(placedAt, placedAt), Period::cover);
    ordersOfCustomer.merge(holder.customerId(), 1, Integer::sum);
  }

  public void giveBack(UUID couponId) {
    couponIds.add(couponId);
  }
}
