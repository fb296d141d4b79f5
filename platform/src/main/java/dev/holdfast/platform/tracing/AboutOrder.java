package dev.holdfast.platform.tracing;

import java.util.UUID;

/** A command for one order. The events that its batch writes for that order join its trace. */
public interface AboutOrder {
  UUID orderId();
}
