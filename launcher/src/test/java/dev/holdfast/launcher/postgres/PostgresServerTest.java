package dev.holdfast.launcher.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.holdfast.launcher.Pids;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import dev.holdfast.launcher.process.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresServerTest {
  private final List<Part> started = new ArrayList<>();
  private final List<String> notices = new CopyOnWriteArrayList<>();

  @TempDir Path home;
  private DataFolder folder;

  /** When the tests run as root, PostgreSQL's user cannot enter this home. */
  @BeforeEach
  void useAnAwkwardFolder() throws IOException {
    folder = new DataFolder(Folders.makePrivate(home).resolve("Ana's shop, 100% (new)/data"));
  }

  @AfterEach
  void killServers() {
    started.forEach(Part::kill);
  }

  @Test
  void itIsDurableAndNeedsAPasswordAndTheUsersSettingsWin() throws Exception {
    var shop = start(null, Map.of("shared_buffers", "32MB"));

    assertThat(ask(shop, "SHOW fsync")).isEqualTo("on");
    assertThat(ask(shop, "SHOW wal_level")).isEqualTo("logical");
    assertThat(ask(shop, "SHOW listen_addresses")).isEqualTo("127.0.0.1");
    assertThat(ask(shop, "SHOW shared_buffers")).isEqualTo("32MB");
    assertThat(ask(shop, "SELECT lower('É')")).isEqualTo("é");
    assertThatThrownBy(() -> ask(new Database(shop.jdbcUrl(), "postgres", "wrong"), "SELECT 1"))
        .hasMessageContaining("password authentication failed");
    assertThat(Files.getPosixFilePermissions(home))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void aKilledServerComesBackWithItsData() throws Exception {
    var shop = start(null, Map.of());
    store(shop, "mug");
    var server = Pids.of(folder, "postgres");
    assertThat(folder.resolve("postgres/postmaster.pid")).content().startsWith(server.pid() + "\n");

    server.destroyForcibly();

    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> notices.contains("postgres is running again."));
    assertThat(ask(shop, "SELECT sku FROM stock")).isEqualTo("mug");
  }

  @Test
  void dataMadeByTheBundledReleaseStaysWithItsMajorVersion() throws Exception {
    store(start("bundled", Map.of()), "mug");
    started.getFirst().stop();

    var shop = start(null, Map.of());

    assertThat(ask(shop, "SHOW server_version")).startsWith("18.");
    assertThat(ask(shop, "SELECT sku FROM stock")).isEqualTo("mug");
  }

  @Test
  void dataOfAnotherMajorVersionIsRefused() throws IOException {
    var cluster = Files.createDirectories(folder.resolve("postgres"));
    Files.writeString(cluster.resolve("PG_VERSION"), "16\n");

    assertThatThrownBy(() -> start("bundled", Map.of()))
        .hasMessageStartingWith("The data in %s needs PostgreSQL 16, not 18;", folder.root());
  }

  @Test
  void aFolderWithoutAServerIsRefused() {
    assertThatThrownBy(() -> start(home.toString(), Map.of()))
        .hasMessageStartingWith(home + " has no postgres and initdb");
  }

  /** The bundled release lies in the data folder of any user but root. */
  @Test
  void programsWhosePathAShellWouldExpandAreRefused() {
    assertThatThrownBy(() -> new Binaries(home.resolve("$HOME/bin"), 18).initdb())
        .hasMessageContaining("choose another --data-dir");
  }

  @Test
  void aMistypedSettingPointsToTheLogThatNamesIt() throws IOException {
    assertThatThrownBy(() -> start(null, Map.of("shared_bufers", "1GB")))
        .hasMessage("postgres could not start (exit code 1); see %s.", folder.log("postgres"));
    assertThat(folder.log("postgres")).content().contains("shared_bufers");
  }

  private Database start(String binaries, Map<String, String> settings) throws Exception {
    var server = new PostgresServer(folder, Ports.free().postgres(), binaries, settings);
    started.add(server.prepare(notices::add));
    started.getLast().start();
    return server.superuser().provide("shop", folder.secrets().get("shop"));
  }

  private static void store(Database database, String sku) throws SQLException {
    ask(database, "CREATE TABLE stock AS SELECT '%s' AS sku".formatted(sku));
  }

  private static String ask(Database database, String sql) throws SQLException {
    try (var connection =
            DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
        var statement = connection.createStatement()) {
      if (!statement.execute(sql)) return null;
      var rows = statement.getResultSet();
      return rows.next() ? rows.getString(1) : null;
    }
  }
}
