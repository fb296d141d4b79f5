package dev.holdfast.benchmarks.peers;

import java.util.List;
import java.util.UUID;

sealed interface Outcome {
  enum Refusal implements Outcome {
    INSUFFICIENT_STOCK,
    PRODUCT_NOT_FOUND
  }

  record Order(UUID id, String status, String currency, List<Line> lines, long total)
      implements Outcome {
    Order(UUID id, String currency, List<Line> lines) {
      this(id, "RESERVED", currency, lines, lines.stream().mapToLong(Line::total).sum());
    }
  }

  record Line(String sku, String name, int quantity, long unitPrice, long total) {
    Line(String sku, String name, int quantity, long unitPrice) {
      this(sku, name, quantity, unitPrice, Math.multiplyExact(unitPrice, quantity));
    }
  }
}
