package dev.holdfast.testing;

import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.launcher.postgres.Superuser;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One real PostgreSQL and one real Kafka for all the tests of a JVM. Each starts on first use, on
 * free ports, and ends with the JVM. They run in containers where a Docker engine answers, and as
 * the launcher's child processes anywhere else. There, {@code HOLDFAST_TEST_POSTGRES_BIN} chooses
 * the PostgreSQL as {@code --postgres-bin} does.
 */
public final class TestServers {
  public record Database(String jdbcUrl, String user, String password) {}

  /** Leaves room for a number within PostgreSQL's 63 characters. */
  private static final int LONGEST_PREFIX = 50;

  private static final Lazy<Servers> SERVERS = new Lazy<>(Servers::forThisMachine);
  private static final Lazy<Superuser> POSTGRES = new Lazy<>(() -> SERVERS.get().startPostgres());
  private static final Lazy<String> KAFKA = new Lazy<>(() -> SERVERS.get().startKafka());
  private static final AtomicInteger DATABASES = new AtomicInteger();

  private TestServers() {}

  /** An empty database with a unique name. Its owner may replicate, and is no superuser. */
  public static Database newDatabase(String namePrefix) {
    var prefix = namePrefix.toLowerCase(Locale.ROOT).replaceAll("\\W", "_");
    var name =
        prefix.substring(0, Math.min(prefix.length(), LONGEST_PREFIX))
            + "_"
            + DATABASES.incrementAndGet();
    var database = Unchecked.call(() -> POSTGRES.get().provide(name, Secrets.random()));
    return new Database(database.jdbcUrl(), database.user(), database.password());
  }

  /** The same database, as the {@code postgres} user. */
  public static Database asSuperuser(Database database) {
    return new Database(database.jdbcUrl(), Superuser.NAME, POSTGRES.get().password());
  }

  /** The broker creates no topic by itself, so a test declares those that it uses. */
  public static String kafkaBootstrapServers() {
    return KAFKA.get();
  }
}
