package dev.holdfast.platform.events;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.EventType;
import dev.holdfast.platform.sql.Transactions;
import java.util.List;
import java.util.Set;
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
  private final EventHandler handler;
  private final Set<EventType> wanted;
  private final Transactions transactions;
  private final DeadLetters deadLetters;
  private final Checkpoints checkpoints;

  BatchListener(
      EventHandler handler,
      Transactions transactions,
      DeadLetters deadLetters,
      Checkpoints checkpoints) {
    this.handler = handler;
    this.wanted = handler.types();
    this.transactions = transactions;
    this.deadLetters = deadLetters;
    this.checkpoints = checkpoints;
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
  }

  private void apply(List<Delivery> deliveries) {
    var events = deliveries.stream().map(Delivery::read).filter(handler::concerns).toList();
    if (events.isEmpty()) return;
    transactions.run(
        () -> {
          handler.handle(events);
          return events;
        });
  }
}
