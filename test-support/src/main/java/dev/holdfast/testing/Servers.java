package dev.holdfast.testing;

import dev.holdfast.launcher.postgres.Superuser;
import java.io.IOException;
import java.util.Map;
import org.testcontainers.DockerClientFactory;

/** A way to start servers that last until the JVM exits. */
interface Servers {
  /** Every test may bring a database, a pool and a slot of its own, and none cuts the power. */
  Map<String, String> POSTGRES_SETTINGS =
      Map.of(
          "wal_level", "logical",
          "max_replication_slots", "200",
          "max_wal_senders", "100",
          "max_connections", "500",
          "fsync", "off");

  static Servers forThisMachine() {
    return DockerClientFactory.instance().isDockerAvailable()
        ? new ContainerServers()
        : new ProcessServers();
  }

  Superuser startPostgres() throws IOException, InterruptedException;

  /** Returns the bootstrap servers. */
  String startKafka() throws IOException, InterruptedException;
}
