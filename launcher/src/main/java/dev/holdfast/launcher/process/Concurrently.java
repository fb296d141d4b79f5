package dev.holdfast.launcher.process;

import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;

/** Does slow things side by side. Nothing is still under way when a method returns or throws. */
public final class Concurrently {
  public interface Step {
    void run() throws IOException, InterruptedException;
  }

  public interface Action<T> {
    void run(T item) throws IOException, InterruptedException;
  }

  private Concurrently() {}

  /** The first failure interrupts the other steps, and is thrown as it is. */
  public static void run(List<Step> steps) throws IOException, InterruptedException {
    try (var threads = Executors.newCachedThreadPool()) {
      var finished = new ExecutorCompletionService<Step>(threads);
      for (var step : steps) {
        var unused =
            finished.submit(
                () -> {
                  step.run();
                  return step;
                });
      }
      try {
        for (int i = 0; i < steps.size(); i++) finished.take().get();
      } catch (ExecutionException e) {
        if (e.getCause() instanceof IOException cause) throw cause;
        if (e.getCause() instanceof RuntimeException cause) throw cause;
        throw new IllegalStateException(e);
      } finally {
        threads.shutdownNow();
      }
    }
  }

  /** Takes the items in their order, {@code atOnce} at a time, and fails as {@link #run} does. */
  public static <T> void forEach(Collection<T> items, int atOnce, Action<T> action)
      throws IOException, InterruptedException {
    var waiting = new ConcurrentLinkedQueue<>(items);
    Step worker =
        () -> {
          for (var item = waiting.poll(); item != null; item = waiting.poll()) action.run(item);
        };
    run(Collections.nCopies(Math.min(atOnce, items.size()), worker));
  }

  public static void start(Collection<Part> parts) throws IOException, InterruptedException {
    run(parts.stream().<Step>map(part -> part::start).toList());
  }

  /** An interrupt does not cut this short. */
  public static void stop(Collection<Part> parts) {
    var stops =
        parts.stream()
            .map(part -> CompletableFuture.runAsync(part::stop, Thread.ofPlatform()::start));
    CompletableFuture.allOf(stops.toArray(CompletableFuture[]::new)).join();
  }
}
