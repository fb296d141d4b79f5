package dev.holdfast.testing;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Many callers at once. */
public final class Crowd {
  private static final int MOST_AT_ONCE = 128;

  private Crowd() {}

  /** Releases the calls together, and returns their results in the order of their numbers. */
  public static <T> List<T> of(int size, IntFunction<T> call) {
    var start = new CountDownLatch(1);
    var room = new Semaphore(MOST_AT_ONCE);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var results =
          IntStream.range(0, size)
              .mapToObj(
                  n ->
                      threads.submit(
                          () -> {
                            start.await();
                            room.acquire();
                            try {
                              return call.apply(n);
                            } finally {
                              room.release();
                            }
                          }))
              .toList();
      start.countDown();
      return results.stream().map(result -> Unchecked.call(result::get)).toList();
    }
  }

  /** How often each {@link Answer#outcome} occurs. */
  public static Map<String, Integer> tally(List<Answer> answers) {
    return answers.stream().collect(Collectors.toMap(Answer::outcome, answer -> 1, Integer::sum));
  }
}
