package dev.holdfast.testing;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import dev.holdfast.launcher.kafka.KafkaBroker;
import dev.holdfast.launcher.postgres.PostgresServer;
import dev.holdfast.launcher.postgres.Superuser;
import dev.holdfast.launcher.process.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** The launcher's own servers, each in a temporary folder that stays only if it cannot start. */
final class ProcessServers implements Servers {
  @Override
  public Superuser startPostgres() throws IOException, InterruptedException {
    var folder = temporaryFolder("postgres");
    var binaries = System.getenv("HOLDFAST_TEST_POSTGRES_BIN");
    var postgres = new PostgresServer(folder, Ports.free().postgres(), binaries, POSTGRES_SETTINGS);
    runUntilExit(postgres.prepare(System.err::println), folder);
    return postgres.superuser();
  }

  @Override
  public String startKafka() throws IOException, InterruptedException {
    var folder = temporaryFolder("kafka");
    var ports = Ports.free();
    var kafka = new KafkaBroker(folder, ports.kafka(), ports.kafkaController());
    runUntilExit(kafka.prepare(System.err::println), folder);
    return kafka.bootstrapServers();
  }

  private static DataFolder temporaryFolder(String server) throws IOException {
    return new DataFolder(Files.createTempDirectory("holdfast-test-" + server));
  }

  private static void runUntilExit(Part server, DataFolder folder)
      throws IOException, InterruptedException {
    server.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(server, folder)));
  }

  private static void discard(Part server, DataFolder folder) {
    server.kill();
    try {
      Folders.deleteIfExists(folder.root());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
