package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.OrderEvent.OrderPlaced;
import java.time.Instant;
import java.util.List;

/** All that decides whether an order can be reserved. */
record Wish(String customerId, List<Item> lines, Instant placedAt) {
  static Wish of(OrderPlaced order) {
    return new Wish(order.customerId(), order.lines(), order.createdAt());
  }
}
