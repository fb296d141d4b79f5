package dev.holdfast.testing;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** A value that is made once, on first use. A failure is kept too, so later tests fail quickly. */
final class Lazy<T> {
  private final FutureTask<T> task;

  Lazy(Callable<T> maker) {
    this.task = new FutureTask<>(maker);
  }

  T get() {
    task.run();
    return Unchecked.call(task::get);
  }
}
