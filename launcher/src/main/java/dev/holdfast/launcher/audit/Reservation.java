package dev.holdfast.launcher.audit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.UUID;

/** What inventory says that it did for an order. */
record Reservation(UUID orderId, Status status, List<Line> lines) {
  enum Status {
    RESERVED,
    REJECTED,
    RELEASED
  }

  record Line(String sku, int quantity, int held, int gone, int back, int returned) {}

  Reservation {
    requireNonNull(orderId);
    requireNonNull(status);
    lines = List.copyOf(lines);
  }

  boolean isOpen() {
    return status == Status.RESERVED || lines.stream().anyMatch(line -> line.held() != 0);
  }
}
