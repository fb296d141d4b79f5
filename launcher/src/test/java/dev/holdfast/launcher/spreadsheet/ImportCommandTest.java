package dev.holdfast.launcher.spreadsheet;

import static dev.holdfast.launcher.Outcome.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.Outcome;
import dev.holdfast.launcher.Ports;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportCommandTest {
  private final Ports ports = Ports.free();

  @TempDir Path folder;

  @Test
  void aFileThatCannotBeSentGetsOneSentence() throws IOException {
    var missing = folder.resolve("missing.csv");
    var empty = Files.createFile(folder.resolve("empty.csv"));
    var huge = folder.resolve("huge.csv");
    try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength((100 << 20) + 1);
    }

    assertThat(send(missing)).isEqualTo(refusal("There is no file " + missing + "."));
    assertThat(send(folder)).isEqualTo(refusal(folder + " is not a regular file."));
    assertThat(send(empty)).isEqualTo(refusal(empty + " is empty."));
    assertThat(send(huge)).isEqualTo(refusal(huge + " is larger than 100 MB; split it."));
  }

  @Test
  void aStackThatIsNotRunningGetsOneSentence() throws IOException {
    var file = Files.writeString(folder.resolve("products.csv"), "sku\n");

    assertThat(send(file))
        .isEqualTo(
            refusal(
                "Could not reach inventory-service at http://127.0.0.1:%d; is Holdfast running there?"
                    .formatted(ports.base() + 2)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "localhost:1",
        "ftp://localhost",
        "http://me:pw@localhost",
        "http://localhost?a",
        "http:// "
      })
  void anAddressMustBeAPlainWebUrl(String url) {
    var outcome = Outcome.of("import", folder.resolve("missing.csv"), "--inventory-url", url);

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err())
        .contains("'--inventory-url': it must look like")
        .doesNotContain(":pw");
  }

  private Outcome send(Path file) {
    return Outcome.of("import", file, "--token=t", "--base-port", ports.base());
  }
}
