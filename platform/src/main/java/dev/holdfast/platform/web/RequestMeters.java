package dev.holdfast.platform.web;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.holdfast.platform.problem.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;

/** The metrics of the requests that Spring MVC, and so its timer, never sees. */
final class RequestMeters {
  // These may be answered at the front door. They start at 0, so that the first one shows as a
  // rise.
  private static final Map<String, Counter> PROBLEMS =
      Stream.of("BUSY", "UNAVAILABLE", "UNAUTHORIZED", "INTERNAL_SERVER_ERROR")
          .collect(
              Collectors.toMap(
                  code -> code, code -> Metrics.counter("holdfast.problems", "code", code)));

  private final Map<Integer, Timer> timersByStatus = new ConcurrentHashMap<>();
  private final String pattern;

  /** For one direct route. */
  RequestMeters(String pattern) {
    this.pattern = pattern;
  }

  static void count(Problem problem) {
    var counter = PROBLEMS.get(problem.code());
    if (counter != null) counter.increment();
  }

  void record(int status, long nanos) {
    timersByStatus.computeIfAbsent(status, this::timer).record(nanos, NANOSECONDS);
  }

  /** With Spring MVC's name and tags, so that a route is one series whichever way it is taken. */
  private Timer timer(int status) {
    var series = HttpStatus.Series.valueOf(status);
    return Timer.builder("http.server.requests")
        .tags("method", "POST", "uri", pattern, "status", Integer.toString(status))
        .tag("outcome", series == HttpStatus.Series.SUCCESSFUL ? "SUCCESS" : series.name())
        .tags("error", "none", "exception", "none")
        .register(Metrics.globalRegistry);
  }
}
