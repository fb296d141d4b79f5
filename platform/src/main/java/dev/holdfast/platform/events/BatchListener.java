package dev.holdfast.platform.events;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.tracing.TracedBatch;
import dev.holdfast.platform.tracing.Tracing;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Metrics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.springframework.kafka.listener.BatchConsumerAwareMessageListener;
import org.springframework.stereotype.Component;

/**
 * Applies each poll's records in one transaction. A record that is itself bad is parked and takes
 * no other with it. An outage is thrown, for the container to try the batch again.
 */
@Component
class BatchListener implements BatchConsumerAwareMessageListener<byte[], byte[]> {
  private static final Duration CALM_BEFORE_DOZING = Duration.ofSeconds(2);
  private static final Duration DOZE = Duration.ofMillis(50);

  private final EventHandler handler;
  private final Set<EventType> wanted;
  private final Transactions transactions;
  private final DeadLetters deadLetters;
  private final Checkpoints checkpoints;
  private final Tracing tracing;
  private final DistributionSummary sizes =
      Metrics.summary("holdfast.batch.size", "queue", "events");
  private long lastConcern = System.nanoTime();

  BatchListener(
      EventHandler handler,
      Transactions transactions,
      DeadLetters deadLetters,
      Checkpoints checkpoints,
      Tracing tracing) {
    this.handler = handler;
    this.wanted = handler.types();
    this.transactions = transactions;
    this.deadLetters = deadLetters;
    this.checkpoints = checkpoints;
    this.tracing = tracing;
  }

  @Override
  public void onMessage(
      List<ConsumerRecord<byte[], byte[]>> records, @Nullable Consumer<?, ?> consumer) {
    if (!checkpoints.mayConsume(requireNonNull(consumer))) return;
    var deliveries =
        records.stream()
            .map(Delivery::of)
            .filter(delivery -> !delivery.isOtherThan(wanted))
            .toList();
    Transactions.isolatingBadEntries(deliveries, this::apply, deadLetters::park);
    checkpoints.handled(records, consumer);
    dozeThrough(records.size());
  }

  /**
   * While a busy topic has nothing for this service, as in a drop without coupons, reading it in a
   * few large polls costs the broker and this service a fraction of reading it in many small ones.
   */
  private void dozeThrough(int polled) {
    boolean busyButKeepingUp = polled >= 16 && polled < 2000;
    if (busyButKeepingUp && System.nanoTime() - lastConcern > CALM_BEFORE_DOZING.toNanos()) {
      LockSupport.parkNanos(DOZE.toNanos());
    }
  }

  private void apply(List<Delivery> deliveries) {
    var events = new ArrayList<Event>();
    var traced = new TracedBatch("events");
    for (var delivery : deliveries) {
      var event = delivery.read();
      if (!handler.concerns(event)) continue;
      events.add(event);
      traced.addEvent(event, tracing.resume(delivery.trace()));
    }
    if (events.isEmpty()) return;
    lastConcern = System.nanoTime();
    sizes.record(events.size());
    traced.run(() -> transactions.runBatch(() -> handle(events)));
  }

  private List<Event> handle(List<Event> events) {
    handler.handle(events);
    return events;
  }
}
