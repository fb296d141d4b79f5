package dev.holdfast.testing;

import java.util.concurrent.Callable;

/** Spares tests the checked exceptions of a fixture, which they could do nothing about. */
final class Unchecked {
  private Unchecked() {}

  static <T> T call(Callable<T> work) {
    try {
      return work.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      if (e instanceof InterruptedException) Thread.currentThread().interrupt();
      throw new IllegalStateException(e.getMessage(), e);
    }
  }
}
