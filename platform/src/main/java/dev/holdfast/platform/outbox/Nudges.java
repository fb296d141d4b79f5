package dev.holdfast.platform.outbox;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * For a blocking call that nobody waits for, and of which a later one does all that an earlier one
 * would.
 */
final class Nudges {
  private Nudges() {}

  /**
   * Runs one at a time, and drops a call if another has yet to start. Its thread ends when idle.
   */
  static Executor named(String thread) {
    return new ThreadPoolExecutor(
        0,
        1,
        5,
        TimeUnit.SECONDS,
        new ArrayBlockingQueue<>(1),
        Thread.ofPlatform().name(thread).daemon().factory(),
        new ThreadPoolExecutor.DiscardPolicy());
  }
}
