package dev.holdfast.platform.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.probe.Probe;
import io.debezium.config.Configuration;
import io.debezium.connector.postgresql.PostgresConnectorConfig;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

class EngineTest {
  /** Debezium ignores a setting that it does not know, so this asks what it has understood. */
  @Test
  void aFailedEngineDoesNotWaitLongForItsStuckReader() {
    var database = Probe.bean(JdbcConnectionDetails.class);
    var properties = Engine.properties(database, "slot");

    var understood = new PostgresConnectorConfig(Configuration.from(properties));

    assertThat(understood.getExecutorShutdownTimeout()).isLessThan(Duration.ofSeconds(1));
  }
}
