package dev.holdfast.inventory.warehouse;

import dev.holdfast.inventory.stock.StockCounts;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What was on the shelf at {@code countedAt}, or is now. Reserved units are among them. */
record Count(Long onHand, @Nullable Instant countedAt) {
  Count {
    StockCounts.checkOnHand("onHand", onHand);
  }
}
