package dev.holdfast.order.totals;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.holdfast.contracts.Rejection;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The metrics of what this instance has committed. */
@Component
class OrderMeters {
  private final Map<String, Counter> countersBySum = new HashMap<>();
  private final Timer decisions;

  /** Each counter is there from the start, or Prometheus would miss its first rise. */
  OrderMeters(MeterRegistry registry) {
    for (var outcome : OrderTally.OUTCOMES) {
      countersBySum.put(
          OrderTally.OUTCOME + outcome, registry.counter("holdfast.orders", "outcome", outcome));
    }
    for (var reason : Rejection.values()) {
      countersBySum.put(
          OrderTally.REJECTION + reason,
          registry.counter("holdfast.rejections", "reason", reason.name()));
    }
    var bounds = OrderTally.BUCKET_MILLIS.stream().map(Duration::ofMillis).toArray(Duration[]::new);
    decisions =
        Timer.builder("holdfast.decision").serviceLevelObjectives(bounds).register(registry);
  }

  void record(OrderTally batch) {
    countersBySum.forEach((name, counter) -> counter.increment((double) batch.sums.count(name)));
    for (long millis : batch.decisionMillis) decisions.record(millis, MILLISECONDS);
  }
}
