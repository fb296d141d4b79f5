package dev.holdfast.coupon.redemption;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.CouponEvent;
import dev.holdfast.contracts.CouponEvent.CouponRedeemed;
import dev.holdfast.contracts.CouponEvent.CouponRejected;
import dev.holdfast.contracts.CouponEvent.CouponReleased;
import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.OrderEvent.OrderCancelled;
import dev.holdfast.contracts.OrderEvent.OrderExpired;
import dev.holdfast.contracts.OrderEvent.OrderRejected;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.coupon.issued.CouponBook;
import dev.holdfast.coupon.issued.Demand;
import dev.holdfast.coupon.issued.Holder;
import dev.holdfast.coupon.issued.IssuedCoupon;
import dev.holdfast.coupon.issued.Issuer;
import dev.holdfast.coupon.terms.Discount;
import dev.holdfast.coupon.terms.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** The coupon's part in the saga. Earlier events win, and a repeat changes nothing. */
public final class RedemptionDecider {
  /** The book and the redemptions, by order id, as they are after the batch, and its answers. */
  public record Decision(
      CouponBook book, Map<UUID, Redemption> redemptions, List<CouponEvent> events) {}

  private final Issuer issuer;
  private final Map<UUID, Redemption> redemptions;
  private final Supplier<UUID> ids;
  private final List<CouponEvent> answers = new ArrayList<>();

  private RedemptionDecider(CouponBook book, Map<UUID, Redemption> known, Supplier<UUID> ids) {
    this.issuer = new Issuer(book);
    this.redemptions = new HashMap<>(known);
    this.ids = ids;
  }

  /** Whether the event asks for a coupon, or is the undo of an order that did. */
  public static boolean concerns(Event event) {
    return switch (event) {
      case StockReserved reserved -> reserved.namesCoupon();
      case OrderCancelled cancelled -> cancelled.order().namesCoupon();
      case OrderExpired expired -> expired.order().namesCoupon();
      case OrderRejected rejected -> rejected.undo() && rejected.order().namesCoupon();
      default -> false;
    };
  }

  /** What {@link #decide} will look for in the book. */
  public static Demand demand(Map<UUID, Redemption> known, List<? extends Event> batch) {
    var demand = new Demand();
    for (var event : batch) {
      var redemption = known.get(event.orderId());
      if (redemption != null) {
        var held = redemption.heldCoupon();
        if (held != null) demand.giveBack(held);
      } else if (event instanceof StockReserved order && order.namesCoupon()) {
        if (order.couponId() != null) demand.useById(order.customerId(), order.couponId());
        else demand.useByCode(holderOf(order), order.placedAt());
      }
    }
    return demand;
  }

  /**
   * Changes none of its arguments, and skips events that are of no concern.
   *
   * @param known the redemptions of the batch's orders, by order id
   * @param ids for the coupons that orders claim
   */
  public static Decision decide(
      CouponBook book,
      Map<UUID, Redemption> known,
      List<? extends Event> batch,
      Supplier<UUID> ids) {
    var decider = new RedemptionDecider(book, known, ids);
    batch.stream().filter(RedemptionDecider::concerns).forEachOrdered(decider::apply);
    return new Decision(decider.issuer.close(), decider.redemptions, decider.answers);
  }

  private void apply(Event event) {
    if (!(event instanceof StockReserved order)) {
      undo(event.orderId(), event.version());
    } else if (!redemptions.containsKey(order.orderId())) {
      if (order.couponId() != null) redeemById(order, order.couponId());
      else redeemByCode(order, holderOf(order));
    }
  }

  private void redeemById(StockReserved order, UUID couponId) {
    issuer
        .find(couponId)
        .filter(coupon -> coupon.holder().customerId().equals(order.customerId()))
        .ifPresentOrElse(
            coupon -> use(order, coupon), () -> reject(order, Rejection.COUPON_NOT_FOUND));
  }

  private void redeemByCode(StockReserved order, Holder holder) {
    issuer
        .findAvailable(holder, order.placedAt())
        .ifPresentOrElse(coupon -> use(order, coupon), () -> claimAndUse(order, holder));
  }

  private void use(StockReserved order, IssuedCoupon coupon) {
    var refusal =
        coupon.orderId() != null
            ? Optional.of(Rejection.COUPON_ALREADY_USED)
            : refusal(issuer.termsOf(coupon), order);
    if (refusal.isPresent()) {
      reject(order, refusal.get());
    } else {
      issuer.use(coupon, order.orderId());
      grant(order, coupon);
    }
  }

  private void claimAndUse(StockReserved order, Holder holder) {
    issuer
        .refusalToClaim(holder, order.placedAt())
        .or(() -> refusal(issuer.termsOnOffer(holder.code()), order))
        .ifPresentOrElse(
            reason -> reject(order, reason),
            () -> grant(order, issuer.issue(ids.get(), holder, order.orderId())));
  }

  private void grant(StockReserved order, IssuedCoupon coupon) {
    var discounts = Discount.byLine(issuer.termsOf(coupon), order.lines());
    long total = discounts.stream().mapToLong(Long::longValue).sum();
    var id = order.orderId();
    redemptions.put(id, Redemption.redeemed(id, order.version(), coupon.id(), total));
    answers.add(
        new CouponRedeemed(
            id, order.version(), coupon.id(), order.currency(), order.lines(), discounts));
  }

  private void reject(StockReserved order, Rejection reason) {
    var id = order.orderId();
    redemptions.put(id, Redemption.rejected(id, order.version(), reason));
    answers.add(new CouponRejected(id, order.version(), reason));
  }

  /** Answers a repeat too: order-service sends one when it has not heard the first answer. */
  private void undo(UUID orderId, int version) {
    var redemption = redemptions.getOrDefault(orderId, Redemption.marker(orderId, version));
    var held = redemption.heldCoupon();
    if (held != null) issuer.giveBack(held);
    var undone = redemption.undoneAt(version);
    redemptions.put(orderId, undone);
    answers.add(new CouponReleased(orderId, undone.version()));
  }

  private static Optional<Rejection> refusal(Terms terms, StockReserved order) {
    return terms
        .refusalAt(order.placedAt())
        .or(() -> terms.refusalOf(order.currency(), order.lines()));
  }

  private static Holder holderOf(StockReserved order) {
    return new Holder(requireNonNull(order.couponCode()), order.customerId());
  }
}
