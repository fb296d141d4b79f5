package dev.holdfast.contracts;

import java.util.UUID;

/** The JSON value of one CloudEvent. {@link EventType} gives its {@code ce_type} and topic. */
public sealed interface Event permits OrderEvent, StockEvent, CouponEvent {
  /** The version of an order that has just been placed. */
  int FIRST_VERSION = 1;

  /** The Kafka key. */
  UUID orderId();

  /** The version of the order that this event announces or answers. */
  int version();
}
