package dev.holdfast.coupon.issued;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.coupon.terms.Terms;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A working copy of a {@link CouponBook}, which a decider carries through its batch so that each
 * entry sees what the earlier ones took and gave back. Claims and orders share its claim rule.
 */
public final class Issuer {
  private final CouponBook opening;
  private final Map<String, Campaign> campaigns;
  private final Map<Holder, Long> claims;
  private final Map<UUID, IssuedCoupon> issued = new LinkedHashMap<>();
  private final Map<Holder, NavigableSet<IssuedCoupon>> unused = new HashMap<>();
  private final Comparator<IssuedCoupon> firstToExpire =
      Comparator.comparing((IssuedCoupon coupon) -> termsOf(coupon).end())
          .thenComparing(IssuedCoupon::id);

  public Issuer(CouponBook book) {
    opening = book;
    campaigns = new HashMap<>(book.campaigns());
    claims = new HashMap<>(book.claims());
    book.issued().values().forEach(this::put);
  }

  /** Why this customer cannot claim a coupon of this code at this time. */
  public Optional<Rejection> refusalToClaim(Holder holder, Instant time) {
    var campaign = campaigns.get(holder.code());
    if (campaign == null || campaign.deleted()) return Optional.of(Rejection.COUPON_NOT_FOUND);
    var untimely = termsOnOffer(holder.code()).refusalAt(time);
    if (untimely.isPresent()) return untimely;
    if (claims.getOrDefault(holder, 0L) >= campaign.perCustomerLimit()) {
      return Optional.of(Rejection.COUPON_LIMIT_REACHED);
    }
    return campaign.soldOut() ? Optional.of(Rejection.COUPON_SOLD_OUT) : Optional.empty();
  }

  /**
   * Grants a claim that {@link #refusalToClaim} allows.
   *
   * @param orderId the order that claims the coupon and uses it in the same step
   */
  public IssuedCoupon issue(UUID id, Holder holder, @Nullable UUID orderId) {
    long revision = campaign(holder.code()).revision();
    var coupon = new IssuedCoupon(id, holder, revision, orderId, orderId != null);
    count(holder, 1);
    put(coupon);
    return coupon;
  }

  public void use(IssuedCoupon coupon, UUID orderId) {
    unusedOf(coupon.holder()).remove(coupon);
    put(coupon.usedBy(orderId));
  }

  /** Takes a coupon from its order: back to the pool if the order claimed it, else to its owner. */
  public void giveBack(UUID couponId) {
    var coupon = requireNonNull(issued.remove(couponId), "A redeemed coupon is missing");
    if (coupon.claimedByOrder()) count(coupon.holder(), -1);
    else put(coupon.usedBy(null));
  }

  public Optional<IssuedCoupon> find(UUID id) {
    return Optional.ofNullable(issued.get(id));
  }

  /** Of the holder's coupons that are neither used nor expired, the one that expires first. */
  public Optional<IssuedCoupon> findAvailable(Holder holder, Instant time) {
    return unusedOf(holder).stream().filter(coupon -> !termsOf(coupon).expiredAt(time)).findFirst();
  }

  public Terms termsOf(IssuedCoupon coupon) {
    return opening.termsOf(coupon);
  }

  /** The terms that a coupon claimed now would get. */
  public Terms termsOnOffer(String code) {
    return requireNonNull(opening.terms().get(campaign(code).revision()));
  }

  /** The book with every change made. This ends the issuer's work. */
  public CouponBook close() {
    return new CouponBook(campaigns, opening.terms(), claims, issued);
  }

  private Campaign campaign(String code) {
    return requireNonNull(campaigns.get(code));
  }

  private void count(Holder holder, int change) {
    campaigns.put(holder.code(), campaign(holder.code()).plus(change));
    claims.merge(holder, (long) change, Long::sum);
  }

  private void put(IssuedCoupon coupon) {
    issued.put(coupon.id(), coupon);
    if (coupon.orderId() == null) unusedOf(coupon.holder()).add(coupon);
  }

  private NavigableSet<IssuedCoupon> unusedOf(Holder holder) {
    return unused.computeIfAbsent(holder, absent -> new TreeSet<>(firstToExpire));
  }
}
