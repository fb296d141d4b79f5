package dev.holdfast.coupon.claim;

import dev.holdfast.coupon.issued.Holder;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.idempotency.Keyed;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A customer's request for one coupon of a code. */
record Claim(Holder holder, Instant madeAt, @Nullable IdempotencyKey key) implements Keyed {}
