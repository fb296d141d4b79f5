package dev.holdfast.platform.facts;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.holdfast.platform.sql.Failure;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A service's summary as gauges. A figure that could not be read is NaN, never 0. */
final class SummaryGauges<T> {
  private static final Logger log = LoggerFactory.getLogger(SummaryGauges.class);

  // The gauges of one scrape share one read, and nothing is read between scrapes.
  private static final Duration FRESH = Duration.ofSeconds(1);

  private final LoadingCache<String, Optional<Summary<T>>> latest;

  SummaryGauges(Supplier<Summary<T>> source) {
    // Loaded on a thread of its own, as a load under the cache's lock would pin a virtual thread.
    this.latest =
        Caffeine.newBuilder()
            .expireAfterWrite(FRESH)
            .executor(Thread::startVirtualThread)
            .<String, Optional<Summary<T>>>buildAsync(key -> read(source))
            .synchronous();
  }

  void register(Map<String, ToDoubleFunction<T>> totals, MeterRegistry registry) {
    Gauge.builder("holdfast.database.up", () -> flag(latest().isPresent())).register(registry);
    gauge("holdfast.kafka.up", summary -> flag(summary.consumer().lag() != null), registry);
    gauge("holdfast.relay.heartbeat.age.seconds", SummaryGauges::heartbeatAge, registry);
    gauge("holdfast.consumer.up", summary -> flag(summary.consumer().up()), registry);
    gauge("holdfast.consumer.lag", summary -> summary.consumer().lag(), registry);
    gauge("holdfast.dead.letters", Summary::deadLetters, registry);
    totals.forEach(
        (name, figure) -> gauge(name, summary -> figure.applyAsDouble(summary.totals()), registry));
  }

  private void gauge(
      String name, Function<Summary<T>, @Nullable Number> figure, MeterRegistry registry) {
    Gauge.builder(name, () -> latest().<Number>map(figure).orElse(Double.NaN)).register(registry);
  }

  private Optional<Summary<T>> latest() {
    return latest.get("summary");
  }

  private static <T> Optional<Summary<T>> read(Supplier<Summary<T>> source) {
    try {
      return Optional.of(source.get());
    } catch (RuntimeException failure) {
      log.warn("The metrics lack the database's figures: {}", Failure.describe(failure));
      return Optional.empty();
    }
  }

  /** Infinite if none has ever got through, so that an alert on its size covers that too. */
  private static double heartbeatAge(Summary<?> summary) {
    var millis = summary.relay().heartbeatAgeMillis();
    return millis == null ? Double.POSITIVE_INFINITY : millis / 1000.0;
  }

  private static int flag(boolean up) {
    return up ? 1 : 0;
  }
}
