package dev.holdfast.launcher.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Pids;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.kafka.KafkaBroker;
import dev.holdfast.launcher.postgres.PostgresServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildProcessTest {
  /** A launcher that runs the two servers until its input ends. */
  static final class Launcher {
    public static void main(String[] arguments) throws Exception {
      var folder = new DataFolder(Path.of(arguments[0]));
      var ports = Ports.free();
      var postgres = new PostgresServer(folder, ports.postgres(), null, Map.of());
      var kafka = new KafkaBroker(folder, ports.kafka(), ports.kafkaController());
      Concurrently.start(
          List.of(postgres.prepare(System.err::println), kafka.prepare(System.err::println)));
      System.out.println("ready");
      System.in.readAllBytes();
    }

    private Launcher() {}
  }

  @Test
  void nothingOutlivesALauncherThatIsKilled(@TempDir Path data) throws Exception {
    var classPath = System.getProperty("java.class.path");
    var launcher =
        new ProcessBuilder(Host.java(), "-cp", classPath, Launcher.class.getName(), data.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<ProcessHandle> family;
    try {
      assertThat(launcher.inputReader(UTF_8).readLine()).isEqualTo("ready");
      family = launcher.descendants().toList();
    } finally {
      launcher.destroyForcibly();
    }

    var folder = new DataFolder(data);
    assertThat(family)
        .map(process -> process.pid() + "\n")
        .contains(
            Files.readString(folder.pidFile("postgres")),
            Files.readString(folder.pidFile("kafka")));
    await().untilAsserted(() -> assertThat(family).noneMatch(Pids::isRunning));
  }
}
