package dev.holdfast.benchmarks.workload;

import static dev.holdfast.benchmarks.workload.Shop.check;

import dev.holdfast.benchmarks.report.Finding;
import dev.holdfast.launcher.client.RestClient;
import dev.holdfast.launcher.process.Concurrently.Step;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Times single calls. */
final class Timed {
  private static final int READS = 5;
  private static final Duration POLL = Duration.ofMillis(50);
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  record Page(List<JsonNode> items, @Nullable String nextCursor) {
    static Page of(RestClient client, String path) throws InterruptedException {
      return client.get(path).expect(200).as(Page.class);
    }
  }

  interface Condition {
    boolean holds() throws IOException, InterruptedException;
  }

  private Timed() {}

  static Duration run(Step step) throws IOException, InterruptedException {
    long start = System.nanoTime();
    step.run();
    return Duration.ofNanos(System.nanoTime() - start);
  }

  static Duration until(Condition condition, String what) throws IOException, InterruptedException {
    var deadline = Instant.now().plus(PATIENCE);
    return run(
        () -> {
          while (!condition.holds()) {
            check(Instant.now().isBefore(deadline), "gave up waiting until %s", what);
            Thread.sleep(POLL);
          }
        });
  }

  /** The first call loads classes, so it is shown, but the slowest of the next five is judged. */
  static Finding read(String what, RestClient client, String path, Duration target)
      throws IOException, InterruptedException {
    var times = new ArrayList<Duration>();
    for (int i = 0; i <= READS; i++) times.add(run(() -> client.get(path).expect(200)));
    var first = times.removeFirst();
    return Finding.of(what, Collections.max(times), target)
        .noting("first call " + Finding.text(first));
  }
}
