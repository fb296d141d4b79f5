package dev.holdfast.platform.startup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.postgres.PostgresServer;
import dev.holdfast.testing.TestServers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseCheckTest {
  @ParameterizedTest
  @CsvSource({
    "ALTER ROLE %s NOREPLICATION",
    "ALTER DATABASE %1$s OWNER TO postgres; GRANT CONNECT ON DATABASE %1$s TO %1$s",
    "ALTER SCHEMA public OWNER TO postgres"
  })
  void theStatementThatItSuggestsCuresAMissingPrivilege(String harm) throws SQLException {
    var database = TestServers.newDatabase("check");
    administer(database, harm.formatted(database.user()));

    var advice = refusal(database.jdbcUrl(), database.user(), database.password());
    administer(database, advice.substring(advice.indexOf(": ") + 2, advice.length() - 1));

    DatabaseCheck.run(database.jdbcUrl(), database.user(), database.password());
  }

  @Test
  void aConnectionThatFailsNamesTheVariableToChange() throws SQLException {
    var database = TestServers.newDatabase("check");
    var url = database.jdbcUrl();
    administer(
        database,
        "CREATE DATABASE %s_latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0"
            .formatted(database.user()));

    assertThat(refusal(url, database.user(), "a typo"))
        .contains("SPRING_DATASOURCE_PASSWORD")
        .doesNotContain("a typo");
    assertThat(refusal(url + "_x", database.user(), database.password()))
        .startsWith("Create the database, or change its name in SPRING_DATASOURCE_URL");
    assertThat(refusal(url + "_latin", database.user(), database.password()))
        .endsWith("with ENCODING UTF8, not LATIN1.");
    assertThat(refusal(url + "?sslmode=require", database.user(), database.password()))
        .contains("SPRING_DATASOURCE_URL", "does not support SSL");
    assertThat(refusal(url.replace("jdbc:", ""), "", "")).contains("the form jdbc:postgresql://");
    assertThat(refusal(url.replaceFirst("//([^/]+)", "//$1,$1"), "", "")).contains("one host");
  }

  @Test
  void aServerThatCannotFeedTheRelayIsRefused(@TempDir Path scratch) throws Exception {
    var folder = new DataFolder(scratch);

    assertThat(refusalOf(folder, Map.of("wal_level", "replica")))
        .isEqualTo("Set wal_level to logical, not replica, and restart PostgreSQL.");
    assertThat(refusalOf(folder, Map.of("max_replication_slots", "0")))
        .isEqualTo("Raise max_replication_slots to at least 1, and restart PostgreSQL.");
    assertThat(refusalOf(folder, Map.of("max_wal_senders", "0")))
        .isEqualTo("Raise max_wal_senders to at least 1, and restart PostgreSQL.");
    Files.createFile(folder.resolve("postgres/standby.signal"));
    Files.setPosixFilePermissions(
        folder.resolve("postgres/standby.signal"), PosixFilePermissions.fromString("rw-rw-rw-"));
    assertThat(refusalOf(folder, Map.of())).endsWith("this server is a standby.");
  }

  private static String refusalOf(DataFolder folder, Map<String, String> settings)
      throws Exception {
    var server = new PostgresServer(folder, Ports.free().postgres(), null, settings);
    var running = server.prepare(System.err::println);
    running.start();
    try {
      var url = "jdbc:postgresql://127.0.0.1:%d/postgres".formatted(server.port());
      return refusal(url, "postgres", server.superuser().password());
    } finally {
      running.stop();
    }
  }

  private static String refusal(String url, String user, String password) {
    return assertThatExceptionOfType(WrongSetting.class)
        .isThrownBy(() -> DatabaseCheck.run(url, user, password))
        .actual()
        .getMessage();
  }

  private static void administer(TestServers.Database database, String sql) throws SQLException {
    var root = TestServers.asSuperuser(database);
    try (var connection =
            DriverManager.getConnection(root.jdbcUrl(), root.user(), root.password());
        var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
