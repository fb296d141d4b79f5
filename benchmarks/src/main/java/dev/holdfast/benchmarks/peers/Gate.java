package dev.holdfast.benchmarks.peers;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Lets two orders of a product into the database at a time: one holds the row and one is ready to.
 * More would only queue on the row lock, which costs PostgreSQL far more than a queue here costs
 * us.
 */
final class Gate {
  private final Semaphore[] stripes =
      Stream.generate(() -> new Semaphore(2, true)).limit(4096).toArray(Semaphore[]::new);

  /** Goes by the first SKU alone, so gates cannot deadlock. */
  <T> T pass(Purchase purchase, Supplier<T> work) {
    var stripe = stripes[Math.floorMod(purchase.skus()[0].hashCode(), stripes.length)];
    stripe.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      stripe.release();
    }
  }
}
