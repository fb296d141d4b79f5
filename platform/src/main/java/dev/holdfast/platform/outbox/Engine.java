package dev.holdfast.platform.outbox;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.debezium.embedded.Connect;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.format.ChangeEventFormat;
import java.io.IOException;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.connect.storage.MemoryOffsetBackingStore;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** One run of embedded Debezium. It never recovers by itself: after a failure, make another. */
final class Engine implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Engine.class);

  private final CompletableFuture<Throwable> end = new CompletableFuture<>();
  private final DebeziumEngine<?> debezium;

  Engine(JdbcConnectionDetails database, String slot, OutboxStream stream) {
    debezium =
        DebeziumEngine.create(ChangeEventFormat.of(Connect.class))
            .using(properties(database, slot))
            .using(Engine.class.getClassLoader())
            .using(
                (boolean success, String message, @Nullable Throwable failure) ->
                    end.complete(requireNonNullElse(failure, new IllegalStateException(message))))
            .notifying(stream)
            .build();
    Thread.ofPlatform().name("debezium").daemon().start(debezium);
  }

  /** Waits that long, and throws as soon as the engine has stopped. */
  void watch(Duration time) throws InterruptedException, ExecutionException {
    try {
      throw new IllegalStateException(
          "Debezium stopped", end.get(time.toMillis(), TimeUnit.MILLISECONDS));
    } catch (TimeoutException stillRunning) {
      log.trace("Debezium is running");
    }
  }

  @Override
  public void close() throws IOException {
    // Debezium refuses to close while its task is starting, so ask until it has stopped.
    while (!end.isDone()) {
      try {
        debezium.close();
        return;
      } catch (IllegalStateException notYet) {
        LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
      }
    }
  }

  static Properties properties(JdbcConnectionDetails database, String slot) {
    var all = new Properties();
    all.put("name", slot);
    all.put("topic.prefix", slot);
    all.put("connector.class", OutboxConnector.class.getName());
    all.put("plugin.name", "pgoutput");
    all.put("slot.name", slot);
    all.put("slot.failover", "true");
    all.put("publication.name", "holdfast");
    all.put("publication.autocreate.mode", "disabled");
    all.put("table.include.list", ".*\\.outbox,.*\\.relay_heartbeats");

    // The slot is the only position, because resuming from a stored offset can skip events. A retry
    // inside the engine would resume from one, so there is none.
    all.put("offset.storage", MemoryOffsetBackingStore.class.getName());
    all.put("offset.flush.interval.ms", "0");
    all.put("status.update.interval.ms", "1000");
    all.put("snapshot.mode", "no_data");
    all.put("errors.max.retries", "0");
    all.put("slot.max.retries", "0");

    all.put("database.socketFactory", PatientSockets.class.getName());
    all.put("poll.interval.ms", "1");
    all.put("max.batch.size", "1");
    all.put("max.queue.size", "64");
    // When Kafka fails under load, the reader is stuck on that full queue until it is interrupted.
    // Debezium would first wait 4 s for it to stop by itself, and no event would move meanwhile.
    all.put("executor.shutdown.timeout.ms", "500");

    var url = requireNonNull(Driver.parseURL(database.getJdbcUrl(), null));
    all.put("database.hostname", url.remove("PGHOST"));
    all.put("database.port", url.remove("PGPORT"));
    all.put("database.dbname", url.remove("PGDBNAME"));
    all.put("database.user", database.getUsername());
    all.put("database.password", database.getPassword());
    // What is left are the URL's parameters, such as sslmode.
    url.forEach((name, value) -> all.put("database." + name, value));
    return all;
  }
}
