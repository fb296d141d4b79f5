package dev.holdfast.platform.events;

import dev.holdfast.platform.sql.Failure;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.kafka.event.ListenerContainerIdleEvent;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.stereotype.Component;

/**
 * Records the consumer's progress about once a second: in the database first and only then in
 * Kafka, which is what {@link RestoreGuard} relies on. No batch waits for that, since stored state
 * absorbs what a crash makes Kafka deliver again. All of it runs on the consumer's thread.
 */
@Component
class Checkpoints implements ConsumerAwareRebalanceListener {
  static final Duration INTERVAL = Duration.ofSeconds(1);

  private static final Logger log = LoggerFactory.getLogger(Checkpoints.class);
  private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(2);

  /** Handled, and not yet seen to be committed. */
  private final Map<TopicPartition, OffsetAndMetadata> pending = new HashMap<>();

  private final StoredOffsets stored;
  private final RestoreGuard guard;
  private long lastSave = System.nanoTime();
  private boolean assignmentUnchecked;
  private volatile boolean joined;

  Checkpoints(StoredOffsets stored, RestoreGuard guard) {
    this.stored = stored;
    this.guard = guard;
  }

  boolean isConsuming() {
    return joined && !guard.refuses();
  }

  /** Throws while a new assignment cannot be checked, for the container to try the batch again. */
  boolean mayConsume(Consumer<?, ?> consumer) {
    if (assignmentUnchecked) checkAssignment(consumer);
    if (!guard.refuses()) return true;
    consumer.pause(consumer.assignment());
    return false;
  }

  void handled(List<? extends ConsumerRecord<?, ?>> records, Consumer<?, ?> consumer) {
    // A partition's records lie together, so only the last of each run matters.
    for (int i = 0; i < records.size(); i++) {
      var record = records.get(i);
      if (i + 1 < records.size() && inSamePartition(record, records.get(i + 1))) continue;
      pending.put(
          new TopicPartition(record.topic(), record.partition()),
          new OffsetAndMetadata(record.offset() + 1, record.leaderEpoch(), ""));
    }
    if (System.nanoTime() - lastSave > INTERVAL.toNanos()) catchUp(consumer);
  }

  @EventListener
  void onIdle(ListenerContainerIdleEvent idle) {
    catchUp(idle.getConsumer());
  }

  @Override
  public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    assignmentUnchecked = true;
    catchUp(consumer);
  }

  @Override
  public void onPartitionsRevokedBeforeCommit(
      Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    catchUp(consumer);
    partitions.forEach(pending::remove);
  }

  @Override
  public void onPartitionsLost(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
    partitions.forEach(pending::remove);
  }

  private void catchUp(Consumer<?, ?> consumer) {
    try {
      if (mayConsume(consumer) && !pending.isEmpty()) save(consumer);
    } catch (RuntimeException outage) {
      log.warn("The consumer's offsets will be recorded later: {}", Failure.describe(outage));
    }
    lastSave = System.nanoTime();
  }

  private void checkAssignment(Consumer<?, ?> consumer) {
    var earlier = stored.all();
    var assigned = consumer.assignment();
    var committed = consumer.committed(assigned, KAFKA_PATIENCE);
    guard.check(committed);
    // A topic that was made anew has no commits, and its offsets count from 0 again.
    earlier.forEach(
        (partition, offset) -> {
          if (assigned.contains(partition) && committed.get(partition) == null)
            stored.forget(partition, offset);
        });
    assignmentUnchecked = false;
    joined = true;
  }

  private void save(Consumer<?, ?> consumer) {
    // A failover can take the database back under a running consumer. Raising would hide that.
    var committed = consumer.committed(consumer.assignment(), KAFKA_PATIENCE);
    guard.check(committed);
    pending.keySet().retainAll(consumer.assignment());
    committed.forEach(pending::remove);
    if (guard.refuses() || pending.isEmpty()) return;
    stored.raise(pending);
    consumer.commitAsync(Map.copyOf(pending), (offsets, failure) -> {});
  }

  private static boolean inSamePartition(ConsumerRecord<?, ?> one, ConsumerRecord<?, ?> other) {
    return one.partition() == other.partition() && one.topic().equals(other.topic());
  }
}
