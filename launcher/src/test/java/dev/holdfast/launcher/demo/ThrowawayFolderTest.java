package dev.holdfast.launcher.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThrowawayFolderTest {
  @TempDir Path mine;

  @Test
  void aFolderWithAnythingInItIsRefused() throws IOException {
    var file = Files.createFile(mine.resolve("precious"));

    assertThatThrownBy(() -> ThrowawayFolder.at(mine)).hasMessageContaining("new or empty folder");
    assertThat(file).exists();
  }

  @Test
  void onlyWhatTheDemoMadeIsRemoved() throws IOException {
    try (var data = ThrowawayFolder.at(mine)) {
      data.folder().secrets().get("jwt");
    }

    assertThat(mine).isEmptyDirectory();
  }

  @Test
  void afterAFailureTheLogsAloneStay() throws IOException {
    try (var data = ThrowawayFolder.at(mine.resolve("new"))) {
      data.folder().secrets().get("jwt");
      Files.createFile(data.folder().log("order"));
      data.keepLogs();
    }

    assertThat(mine.resolve("new").toFile().list()).containsExactly("logs");
    assertThat(mine.resolve("new/logs/order.log")).exists();
  }
}
