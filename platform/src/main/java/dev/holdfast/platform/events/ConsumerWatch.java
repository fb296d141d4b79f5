package dev.holdfast.platform.events;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.holdfast.platform.Budget;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * Measures the lag of all replicas together, by Kafka's logs and the stored offsets. A consumer's
 * own figure would stand still just when it matters: while that consumer is stuck.
 */
@Component
public class ConsumerWatch implements DisposableBean {
  // Progress is stored only every second or two. Counting younger events would show a lag of
  // thousands for a busy consumer that is keeping up.
  private static final Duration GRACE = Checkpoints.INTERVAL.multipliedBy(3);
  private static final int KAFKA_PATIENCE_MILLIS = 2000;

  /** The offsets of a partition that should have been handled by now, the end excluded. */
  public record Due(TopicPartition partition, long start, long end) {}

  private final KafkaMessageListenerContainer<byte[], byte[]> container;
  private final Checkpoints checkpoints;
  private final StoredOffsets stored;
  private final DeadLetters deadLetters;
  private final Clock clock;
  private final SingletonSupplier<Admin> admin;
  private volatile boolean connected;

  ConsumerWatch(
      KafkaMessageListenerContainer<byte[], byte[]> container,
      Checkpoints checkpoints,
      StoredOffsets stored,
      DeadLetters deadLetters,
      KafkaAdmin kafka,
      Clock clock) {
    this.container = container;
    this.checkpoints = checkpoints;
    this.stored = stored;
    this.deadLetters = deadLetters;
    this.clock = clock;
    this.admin = SingletonSupplier.of(() -> connect(kafka));
  }

  public boolean isUp() {
    return container.isRunning() && checkpoints.isConsuming();
  }

  public long deadLetters() {
    return deadLetters.count();
  }

  /** Null if Kafka does not answer in time. */
  public @Nullable List<Due> askKafka(Budget budget) {
    try {
      var partitions = partitions(budget);
      var starts = offsets(partitions, OffsetSpec.earliest(), budget);
      // In this order: if no young event is found afterwards, all that are before the end are old.
      var ends = offsets(partitions, OffsetSpec.latest(), budget);
      var young =
          offsets(partitions, OffsetSpec.forTimestamp(clock.millis() - GRACE.toMillis()), budget);
      ends.putAll(young);
      return partitions.stream()
          .map(each -> new Due(each, starts.getOrDefault(each, 0L), ends.getOrDefault(each, 0L)))
          .toList();
    } catch (ExecutionException | TimeoutException | KafkaException unknown) {
      return null;
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      return null;
    }
  }

  public long lagBehind(List<Due> due) {
    var handled = stored.all();
    long lag = 0;
    for (var span : due) {
      long next = Math.max(span.start(), handled.getOrDefault(span.partition(), 0L));
      lag += Math.max(0, span.end() - next);
    }
    return lag;
  }

  private List<TopicPartition> partitions(Budget budget)
      throws InterruptedException, ExecutionException, TimeoutException {
    var names = List.of(requireNonNull(container.getContainerProperties().getTopics()));
    var topics = admin.obtain().describeTopics(names).allTopicNames();
    var partitions = new ArrayList<TopicPartition>();
    for (var topic : topics.get(budget.millisLeft(), MILLISECONDS).values()) {
      for (var info : topic.partitions()) {
        partitions.add(new TopicPartition(topic.name(), info.partition()));
      }
    }
    return partitions;
  }

  /** Leaves out a partition that has no such offset. */
  private Map<TopicPartition, Long> offsets(
      List<TopicPartition> partitions, OffsetSpec which, Budget budget)
      throws InterruptedException, ExecutionException, TimeoutException {
    var wanted = new HashMap<TopicPartition, OffsetSpec>();
    partitions.forEach(partition -> wanted.put(partition, which));
    var offsets = new HashMap<TopicPartition, Long>();
    admin
        .obtain()
        .listOffsets(wanted)
        .all()
        .get(budget.millisLeft(), MILLISECONDS)
        .forEach(
            (partition, found) -> {
              if (found.offset() >= 0) offsets.put(partition, found.offset());
            });
    return offsets;
  }

  private Admin connect(KafkaAdmin kafka) {
    var settings = new HashMap<>(kafka.getConfigurationProperties());
    // So that the questions which nobody waits for any more do not pile up while Kafka is down.
    settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, KAFKA_PATIENCE_MILLIS);
    settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, KAFKA_PATIENCE_MILLIS);
    var client = Admin.create(settings);
    connected = true;
    return client;
  }

  @Override
  public void destroy() {
    if (connected) admin.obtain().close(Duration.ZERO);
  }
}
