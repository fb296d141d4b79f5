package dev.holdfast.inventory.warehouse;

import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.input.Check;

/** Units that arrived, or that were found, lost or broken. */
record Adjustment(Long delta, String reason) {
  private static final int REASON_LENGTH = 500;

  Adjustment {
    Check.range("delta", delta, -Limits.AMOUNT, Limits.AMOUNT);
    Check.that(delta != 0, "delta", "must not be 0");
    Check.text("reason", reason, REASON_LENGTH);
  }
}
