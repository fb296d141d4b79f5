package dev.holdfast.order.remote;

import dev.holdfast.platform.sql.Failure;
import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A bulkhead and a breaker: a source that is slow ties up few calls, and soon none. */
public final class Guard {
  private static final Logger log = LoggerFactory.getLogger(Guard.class);
  private static final CircuitBreakerConfig BREAKER =
      CircuitBreakerConfig.custom()
          .slidingWindow(10, 5, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
          .waitDurationInOpenState(Duration.ofSeconds(2))
          .permittedNumberOfCallsInHalfOpenState(1)
          .build();

  private final Bulkhead bulkhead;
  private final CircuitBreaker breaker;

  /** A call may spend half of its time limit waiting for its turn. */
  public Guard(String name, Duration timeLimit, int callsAtOnce) {
    this.bulkhead =
        Bulkhead.of(
            name,
            BulkheadConfig.custom()
                .maxConcurrentCalls(callsAtOnce)
                .maxWaitDuration(timeLimit.dividedBy(2))
                .build());
    this.breaker = CircuitBreaker.of(name, BREAKER);
    breaker
        .getEventPublisher()
        .onError(call -> log.warn("{} failed: {}", name, Failure.describe(call.getThrowable())));
    Metrics.gauge(
        "holdfast.breaker.open",
        Tags.of("name", name),
        breaker,
        it -> it.getState() == CircuitBreaker.State.CLOSED ? 0 : 1);
  }

  public <T> T call(Supplier<T> work) {
    return bulkhead.executeSupplier(() -> breaker.executeSupplier(work));
  }
}
