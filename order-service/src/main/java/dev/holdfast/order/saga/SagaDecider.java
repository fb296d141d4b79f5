package dev.holdfast.order.saga;

import dev.holdfast.contracts.CouponEvent.CouponRedeemed;
import dev.holdfast.contracts.CouponEvent.CouponReleased;
import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.OrderEvent.OrderRejected;
import dev.holdfast.contracts.OrderEvent.OrderReserved;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.contracts.StockEvent.StockMoved;
import dev.holdfast.contracts.StockEvent.StockRejected;
import dev.holdfast.contracts.StockEvent.StockReleased;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.order.model.Bill;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.model.Stage;
import java.time.Instant;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * What inventory's and coupon's events mean for an order. They may come late, twice or out of
 * order.
 */
public final class SagaDecider {
  private SagaDecider() {}

  public static Decision decide(Order order, Event event, Instant now) {
    return order.status() == OrderStatus.PENDING
        ? decidePending(order, event, now)
        : tickOff(order, event);
  }

  private static Decision decidePending(Order order, Event event, Instant now) {
    return switch (event) {
      case StockReserved stock when !order.terms().namesCoupon() -> {
        var noDiscounts = Collections.nCopies(stock.lines().size(), 0L);
        yield reserve(order, Bill.priced(stock.currency(), stock.lines(), null, noDiscounts), now);
      }
      case CouponRedeemed coupon ->
          reserve(
              order,
              Bill.priced(coupon.currency(), coupon.lines(), coupon.couponId(), coupon.discounts()),
              now);
      case StockRejected stock -> reject(order, stock.reason(), stock.sku());
      // The coupon's refusal comes by way of inventory, so the stock is already free.
      case StockReleased stock when stock.reason() != null -> reject(order, stock.reason(), null);
      default -> Decision.of(order);
    };
  }

  private static Decision reserve(Order pending, Bill bill, Instant now) {
    var order = pending.nextVersion().with(bill);
    var expected = order.terms().expectedTotal();
    if (expected != null && expected != bill.total()) {
      return Decision.announceAwaited(
          order.undone(Stage.rejected(Rejection.PRICE_CHANGED, null), now));
    }
    var reserved = order.with(Stage.reservedUntil(now.plusSeconds(order.terms().holdSeconds())));
    return Decision.of(reserved, new OrderReserved(reserved.facts()));
  }

  private static Decision reject(Order pending, Rejection reason, @Nullable String sku) {
    var order = pending.rejected(reason, sku);
    return Decision.of(order, new OrderRejected(order.facts(), sku, false));
  }

  private static Decision tickOff(Order order, Event event) {
    var awaited = order.awaited();
    if (awaited == null || event.version() < awaited.version()) return Decision.of(order);
    return Decision.of(
        switch (event) {
          case StockReleased released -> order.awaiting(awaited.answeredByInventory());
          // A return that cancels the order shares its version with the undo, whose answer is the
          // one that counts.
          case StockMoved moved when order.status() != OrderStatus.CANCELLED ->
              order.awaiting(awaited.answeredByInventory());
          case CouponReleased released -> order.awaiting(awaited.answeredByCoupon());
          default -> order;
        });
  }
}
