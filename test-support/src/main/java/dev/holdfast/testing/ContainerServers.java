package dev.holdfast.testing;

import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.launcher.postgres.Superuser;
import java.util.ArrayList;
import java.util.List;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** Servers in containers, which Testcontainers removes when the JVM is gone. */
final class ContainerServers implements Servers {
  private static final String POSTGRES_IMAGE = "postgres:18.4";
  private static final String KAFKA_IMAGE = "apache/kafka:4.3.0";

  @Override
  public Superuser startPostgres() {
    var command = new ArrayList<>(List.of("postgres"));
    POSTGRES_SETTINGS.forEach((name, value) -> command.addAll(List.of("-c", name + "=" + value)));
    var postgres =
        new PostgreSQLContainer(POSTGRES_IMAGE)
            .withUsername(Superuser.NAME)
            .withPassword(Secrets.random())
            .withCommand(command.toArray(String[]::new));
    postgres.start();
    return new Superuser(
        postgres.getHost(),
        postgres.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT),
        postgres.getPassword());
  }

  @Override
  public String startKafka() {
    var kafka =
        new KafkaContainer(KAFKA_IMAGE)
            .withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false")
            .withEnv("KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS", "0")
            .withEnv("KAFKA_GROUP_MIN_SESSION_TIMEOUT_MS", "1000");
    kafka.start();
    return kafka.getBootstrapServers();
  }
}
