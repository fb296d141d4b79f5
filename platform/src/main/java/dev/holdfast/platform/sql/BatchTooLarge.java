package dev.holdfast.platform.sql;

/**
 * What a batch has to load would not fit the heap. {@link Transactions#isolatingBadEntries} then
 * halves it, so this must not be thrown for a batch that is about one thing only.
 */
public final class BatchTooLarge extends RuntimeException {
  public BatchTooLarge() {
    super("The batch is too large to load at once", null, false, false);
  }
}
