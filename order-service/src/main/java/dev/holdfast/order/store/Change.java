package dev.holdfast.order.store;

import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.platform.tracing.AboutOrder;
import java.time.Instant;
import java.util.UUID;
import java.util.function.BiFunction;

/**
 * One thing to decide about one order. The rule is pure, and may run again if its batch is retried.
 */
public record Change(UUID orderId, BiFunction<Order, Instant, Decision> rule)
    implements AboutOrder {}
