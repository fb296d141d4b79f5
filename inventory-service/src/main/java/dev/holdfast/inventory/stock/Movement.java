package dev.holdfast.inventory.stock;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A line of the ledger, and the only way in which a product's counters change.
 *
 * @param at when it happened, which may be before inventory heard of it
 */
public record Movement(
    String sku,
    Kind kind,
    long onHandDelta,
    long reservedDelta,
    @Nullable UUID orderId,
    @Nullable String reason,
    Instant at) {

  public enum Kind {
    COUNT,
    ADJUSTMENT,
    RESERVE,
    RELEASE,
    SHIP,
    /** Units taken out of a paid order before shipping, and not put back on sale. */
    WRITE_OFF,
    RESTOCK,
    /** Stops {@code onHand} at 0 when more units left than it had. */
    CORRECTION
  }
}
