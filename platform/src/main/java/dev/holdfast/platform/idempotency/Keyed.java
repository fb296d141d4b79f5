package dev.holdfast.platform.idempotency;

import org.jspecify.annotations.Nullable;

/** A command that is applied once however often it is sent, if it has a key. */
public interface Keyed {
  @Nullable IdempotencyKey key();
}
