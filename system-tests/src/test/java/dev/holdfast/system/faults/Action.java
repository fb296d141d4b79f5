package dev.holdfast.system.faults;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Something to do that may fail. Whatever begins a fault returns the action that heals it. */
interface Action {
  void run() throws Exception;

  /** Runs them side by side, on threads of the caller's own kind, and waits for all. */
  static void together(List<Action> actions) throws InterruptedException, ExecutionException {
    try (ExecutorService threads =
        Thread.currentThread().isVirtual()
            ? Executors.newVirtualThreadPerTaskExecutor()
            : Executors.newCachedThreadPool()) {
      for (var result : threads.invokeAll(actions.stream().map(Action::asCall).toList())) {
        result.get();
      }
    }
  }

  private Callable<Action> asCall() {
    return () -> {
      run();
      return this;
    };
  }
}
