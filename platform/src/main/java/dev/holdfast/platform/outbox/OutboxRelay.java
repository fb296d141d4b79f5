package dev.holdfast.platform.outbox;

import dev.holdfast.platform.Worker;
import dev.holdfast.platform.events.RestoreGuard;
import dev.holdfast.platform.events.Topics;
import java.sql.DriverManager;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Properties;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.kafka.core.ProducerFactory;
import org.springframework.stereotype.Component;

/**
 * Keeps one replica's Debezium engine relaying the outbox to Kafka. Any failure ends the whole
 * term: the lock, the engine and the producer are given up, and the next term starts from the slot.
 */
@Component("relay")
@DependsOnDatabaseInitialization
class OutboxRelay extends Worker implements HealthIndicator {
  private final JdbcConnectionDetails database;
  private final ProducerFactory<?, ?> kafka;
  private final Topics topics;
  private final RelaySettings settings;
  private final RestoreGuard guard;
  private final Clock clock;
  private final String service;

  private volatile boolean standingBy;
  private volatile @Nullable Instant lastHeartbeat;

  OutboxRelay(
      JdbcConnectionDetails database,
      ProducerFactory<?, ?> kafka,
      Topics topics,
      RelaySettings settings,
      RestoreGuard guard,
      Clock clock,
      @Value("${spring.application.name}") String service) {
    super("relay");
    this.database = database;
    this.kafka = kafka;
    this.topics = topics;
    this.settings = settings;
    this.guard = guard;
    this.clock = clock;
    this.service = service;
  }

  @Override
  protected void work() throws Exception {
    guard.checkAllPartitions();
    while (guard.refuses()) Thread.sleep(settings.heartbeat());
    // Not from the pool, where a connection would keep the lock after it was given back.
    try (var connection =
        DriverManager.getConnection(database.getJdbcUrl(), connectionProperties())) {
      var store =
          new RelayStore(JdbcClient.create(new SingleConnectionDataSource(connection, true)));
      while (!store.tryLock()) {
        standingBy = true;
        Thread.sleep(settings.heartbeat());
      }
      standingBy = false;
      relay(store);
    } finally {
      standingBy = false;
    }
  }

  private void relay(RelayStore store) throws Exception {
    var slot = store.slotName();
    store.freeSlot(slot);
    store.noteIfMoved(slot);
    store.holdPruningIfMissing(slot);
    store.writeHeartbeat();
    var producer = new KafkaProducer<byte[], byte[]>(kafka.getConfigurationProperties());
    var publisher = new OutboxPublisher(producer, topics, service);
    var stream = new OutboxStream(publisher, store, () -> lastHeartbeat = clock.instant());
    try (var engine = new Engine(database, slot, stream)) {
      while (isRunning() && !guard.refuses()) {
        engine.watch(settings.heartbeat());
        store.writeHeartbeat();
        store.prune(settings.retention());
      }
    } finally {
      // What is still unsent is still in the slot.
      producer.close(Duration.ZERO);
    }
  }

  private Properties connectionProperties() {
    var properties = new Properties();
    properties.put("user", database.getUsername());
    properties.put("password", database.getPassword());
    properties.put("ApplicationName", service + " relay");
    properties.put("socketTimeout", "30");
    // PostgreSQL takes the lock from a relay that is frozen or cut off, and so has stopped beating.
    properties.put(
        "options", "-c idle_session_timeout=" + settings.heartbeat().plusSeconds(9).toMillis());
    return properties;
  }

  /** A dead engine only logs, so health goes by what gets through. */
  @Override
  public Health health() {
    if (standingBy) return Health.up().withDetail("role", "standby").build();
    var last = lastHeartbeat;
    if (last == null) return Health.down().withDetail("role", "starting").build();
    var age = Duration.between(last, clock.instant());
    var health = RelayWatch.isHealthy(age) ? Health.up() : Health.down();
    return health
        .withDetail("role", "leader")
        .withDetail("heartbeatAgeMillis", age.toMillis())
        .build();
  }
}
