package dev.holdfast.launcher.stack;

import static dev.holdfast.launcher.Outcome.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.Outcome;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpCommandTest {
  private final Ports ports = Ports.free();

  @TempDir Path data;

  @Test
  void aPortInUseIsNamedBeforeAnythingStarts() throws IOException {
    try (var taken = new ServerSocket(ports.base() + 12, 1, InetAddress.getLoopbackAddress())) {
      assertThat(up("--replicas=2"))
          .isEqualTo(
              refusal(
                  "Port %d, which inventory-2 needs, is in use; free it or choose another --base-port."
                      .formatted(taken.getLocalPort())));
    }
    assertThat(data.resolve("postgres")).doesNotExist();
  }

  @Test
  @SuppressWarnings("try")
  void aFolderInUseIsLeftAsItIs() throws IOException {
    var folder = new DataFolder(data);
    var pidFile = Files.writeString(folder.pidFile("order"), "1");

    try (var unused = folder.lock()) {
      assertThat(up("--replicas=1").err())
          .startsWith("The data folder " + data + " is in use by another Holdfast")
          .hasLineCount(1);
    }
    assertThat(pidFile).exists();
  }

  @Test
  void aFileIsNoDataFolder() throws IOException {
    var file = Files.createFile(data.resolve("file"));

    assertThat(up("--data-dir=" + file).err())
        .startsWith(file + " is not a folder")
        .hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --replicas=0                          | --replicas must be from 1 to 3
          --replicas=4                          | --replicas must be from 1 to 3
          --base-port=65507                     | --base-port must be from 1024 to 65506
          --postgres-setting=listen_addresses=* | listen_addresses cannot be set
          --postgres-setting=PORT=1             | PORT cannot be set
          """)
  void anOptionThatWouldLeaveItsBoundsIsRefused(String option, String reason) {
    var outcome = up(option);

    assertThat(outcome.exitCode()).isOne();
    assertThat(outcome.err()).contains(reason).hasLineCount(1);
  }

  private Outcome up(String option) {
    return Outcome.of("up", "--data-dir", data, "--base-port", ports.base(), option);
  }
}
