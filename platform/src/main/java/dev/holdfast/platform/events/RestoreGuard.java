package dev.holdfast.platform.events;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/**
 * Notices a database that has gone back in time. Kafka is told of an offset only once the database
 * has it, so if Kafka's is ahead, the database has forgotten answers that others have acted on: it
 * would sell those units again, or expire an order that was paid. From then until it is restarted,
 * the service neither consumes nor relays, and is not ready.
 */
@Component("offsets")
public class RestoreGuard implements HealthIndicator, MeterBinder {
  private static final Logger log = LoggerFactory.getLogger(RestoreGuard.class);

  private final StoredOffsets stored;
  private final KafkaAdmin kafka;
  private final String group;
  private volatile @Nullable String refusal;

  RestoreGuard(
      StoredOffsets stored,
      KafkaAdmin kafka,
      Topics topics,
      @Value("${spring.application.name}") String service) {
    this.stored = stored;
    this.kafka = kafka;
    this.group = topics.groupOf(service);
  }

  public boolean refuses() {
    return refusal != null;
  }

  /** For a caller that has no consumer to ask. Waits for Kafka. */
  public void checkAllPartitions() throws InterruptedException, ExecutionException {
    var admin = Admin.create(kafka.getConfigurationProperties());
    try {
      check(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get());
    } finally {
      admin.close(Duration.ZERO);
    }
  }

  /** Reads the database after Kafka was read, so another replica's progress raises no alarm. */
  void check(Map<TopicPartition, ? extends @Nullable OffsetAndMetadata> committed) {
    var offsets = stored.all();
    committed.forEach(
        (partition, inKafka) -> {
          long here = offsets.getOrDefault(partition, 0L);
          if (inKafka != null && inKafka.offset() > here) refuse(partition, inKafka.offset(), here);
        });
  }

  private synchronized void refuse(TopicPartition partition, long inKafka, long here) {
    if (refuses()) return;
    refusal =
        ("This database is older than Kafka (%s was consumed up to %d, but the database knows only"
                + " of %d), so no event is consumed or sent: restore all three databases to one"
                + " instant with fresh topics, as docs/operations.md describes.")
            .formatted(partition, inKafka, here);
    log.error(refusal);
  }

  @Override
  public void bindTo(MeterRegistry registry) {
    Gauge.builder("holdfast.database.outdated", () -> refuses() ? 1 : 0).register(registry);
  }

  @Override
  public Health health() {
    var reason = refusal;
    return Health.status(reason == null ? Status.UP : new Status(Status.DOWN.getCode(), reason))
        .build();
  }
}
