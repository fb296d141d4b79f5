package dev.holdfast.contracts;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.CouponEvent.CouponRedeemed;
import dev.holdfast.contracts.CouponEvent.CouponRejected;
import dev.holdfast.contracts.CouponEvent.CouponReleased;
import dev.holdfast.contracts.OrderEvent.OrderCancelled;
import dev.holdfast.contracts.OrderEvent.OrderConfirmed;
import dev.holdfast.contracts.OrderEvent.OrderExpired;
import dev.holdfast.contracts.OrderEvent.OrderPlaced;
import dev.holdfast.contracts.OrderEvent.OrderRefundDue;
import dev.holdfast.contracts.OrderEvent.OrderRejected;
import dev.holdfast.contracts.OrderEvent.OrderReserved;
import dev.holdfast.contracts.OrderEvent.OrderReturned;
import dev.holdfast.contracts.OrderEvent.OrderShipped;
import dev.holdfast.contracts.OrderEvent.OrderUpdated;
import dev.holdfast.contracts.StockEvent.StockMoved;
import dev.holdfast.contracts.StockEvent.StockRejected;
import dev.holdfast.contracts.StockEvent.StockReleased;
import dev.holdfast.contracts.StockEvent.StockReserved;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ties each event record to its CloudEvents type and its topic. */
public enum EventType {
  ORDER_PLACED("order.placed", Topic.ORDERS, OrderPlaced.class),
  ORDER_RESERVED("order.reserved", Topic.ORDERS, OrderReserved.class),
  ORDER_REJECTED("order.rejected", Topic.ORDERS, OrderRejected.class),
  ORDER_UPDATED("order.updated", Topic.ORDERS, OrderUpdated.class),
  ORDER_CONFIRMED("order.confirmed", Topic.ORDERS, OrderConfirmed.class),
  ORDER_CANCELLED("order.cancelled", Topic.ORDERS, OrderCancelled.class),
  ORDER_EXPIRED("order.expired", Topic.ORDERS, OrderExpired.class),
  ORDER_SHIPPED("order.shipped", Topic.ORDERS, OrderShipped.class),
  ORDER_RETURNED("order.returned", Topic.ORDERS, OrderReturned.class),
  ORDER_REFUND_DUE("order.refund-due", Topic.ORDERS, OrderRefundDue.class),
  STOCK_RESERVED("stock.reserved", Topic.INVENTORY, StockReserved.class),
  STOCK_REJECTED("stock.rejected", Topic.INVENTORY, StockRejected.class),
  STOCK_RELEASED("stock.released", Topic.INVENTORY, StockReleased.class),
  STOCK_MOVED("stock.moved", Topic.INVENTORY, StockMoved.class),
  COUPON_REDEEMED("coupon.redeemed", Topic.COUPONS, CouponRedeemed.class),
  COUPON_REJECTED("coupon.rejected", Topic.COUPONS, CouponRejected.class),
  COUPON_RELEASED("coupon.released", Topic.COUPONS, CouponReleased.class);

  private static final Map<Class<?>, EventType> BY_RECORD =
      Stream.of(values()).collect(Collectors.toMap(EventType::recordClass, type -> type));
  private static final Map<String, EventType> BY_CE_TYPE =
      Stream.of(values()).collect(Collectors.toMap(EventType::ceType, type -> type));

  private final String ceType;
  private final Topic topic;
  private final Class<? extends Event> recordClass;

  EventType(String name, Topic topic, Class<? extends Event> recordClass) {
    this.ceType = "holdfast." + name + ".v1";
    this.topic = topic;
    this.recordClass = recordClass;
  }

  public static EventType of(Event event) {
    return requireNonNull(BY_RECORD.get(event.getClass()));
  }

  /** Empty for a type that this release does not know, which a consumer must ignore. */
  public static Optional<EventType> named(String ceType) {
    return Optional.ofNullable(BY_CE_TYPE.get(ceType));
  }

  /** Whether a service may act on it. The others are for outside systems alone. */
  public boolean drivesSaga() {
    return switch (this) {
      case ORDER_RESERVED, ORDER_UPDATED, ORDER_CONFIRMED, ORDER_REFUND_DUE -> false;
      default -> true;
    };
  }

  public String ceType() {
    return ceType;
  }

  public Topic topic() {
    return topic;
  }

  public Class<? extends Event> recordClass() {
    return recordClass;
  }
}
