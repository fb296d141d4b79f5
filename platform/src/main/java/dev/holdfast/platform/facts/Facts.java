package dev.holdfast.platform.facts;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.platform.Budget;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;

/**
 * What a service tells of itself, for the overview, the timeline and the metrics. Each service
 * extends this with a controller.
 *
 * @param <T> its totals
 * @param <S> what it stores of an order
 */
@Requires(Scope.MONITOR)
@Refuses(status = 503, code = "TIMEOUT", when = "The database did not answer in time.")
public abstract class Facts<T, S> implements MeterBinder {
  public static final int LONGEST_BUDGET_MILLIS = 30_000;
  private static final int USUAL_BUDGET_MILLIS = 2_000;

  private final FactReader reader;

  protected Facts(FactReader reader) {
    this.reader = reader;
  }

  /** Must cost the same however many orders are stored. */
  protected abstract T totals();

  protected abstract Lane<S> laneOf(UUID orderId);

  /** The totals that are metrics too, by the metric's name. */
  protected abstract Map<String, ToDoubleFunction<T>> gauges();

  public Summary<T> summary(Budget budget) {
    return reader.summary(budget, this::totals);
  }

  public Lane<S> lane(UUID orderId, Budget budget) {
    return reader.read(budget, () -> laneOf(orderId));
  }

  /**
   * Reads this service's part of the overview.
   *
   * @param millis how long it may take: 2,000 by default, and at most 30,000
   */
  @GetMapping("/facts")
  Summary<T> getFacts(@RequestHeader(Budget.HEADER) @Nullable Long millis) {
    return summary(budget(millis));
  }

  /**
   * Reads this service's part of an order's timeline.
   *
   * @param millis how long it may take: 2,000 by default, and at most 30,000
   */
  @GetMapping("/facts/orders/{id}")
  Lane<S> getOrderFacts(
      @PathVariable UUID id, @RequestHeader(Budget.HEADER) @Nullable Long millis) {
    return lane(id, budget(millis));
  }

  @Override
  public void bindTo(MeterRegistry registry) {
    new SummaryGauges<T>(() -> summary(budget(null))).register(gauges(), registry);
  }

  private static Budget budget(@Nullable Long asked) {
    long millis = requireNonNullElse(asked, (long) USUAL_BUDGET_MILLIS);
    return Budget.of(
        Duration.ofMillis(Check.range(Budget.HEADER, millis, 1, LONGEST_BUDGET_MILLIS)));
  }
}
