package dev.holdfast.launcher.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.holdfast.launcher.Pids;
import dev.holdfast.launcher.folder.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartTest {
  /** Shows that it is ready with a file, unless another says that it is broken. */
  private static final String SERVER =
      """
      [ -e broken ] && echo "cannot start" && exit 3
      trap 'echo "stopped in order"; exit' TERM
      touch ready
      while sleep 0.1; do :; done
      """;

  private final List<String> notices = new CopyOnWriteArrayList<>();

  @TempDir Path data;
  private DataFolder folder;
  private Part part;

  @BeforeEach
  void createPart() throws IOException {
    folder = new DataFolder(data);
    var program =
        new Program(List.of("sh", "-c", SERVER), System.getenv(), data, Signal.TERM, Signal.KILL);
    part = new Part("mill", program, data.resolve("ready").toFile()::delete, folder, notices::add);
  }

  @AfterEach
  void killPart() {
    part.kill();
  }

  @Test
  void aPartThatDiesIsRestartedUnderANewPid() throws Exception {
    part.start();
    var first = Pids.of(folder, "mill");

    first.destroyForcibly();

    await().until(() -> notices.contains("mill is running again."));
    assertThat(Pids.of(folder, "mill")).isNotEqualTo(first);
    assertThat(notices.getFirst()).startsWith("mill died (exit code 137); restarting it.");
  }

  @Test
  void aRestartThatFailsIsReportedAndTriedAgain() throws Exception {
    part.start();
    var broken = Files.createFile(data.resolve("broken"));

    Pids.of(folder, "mill").destroyForcibly();
    await().until(() -> notices.stream().anyMatch(notice -> notice.contains("exit code 3")));
    Files.delete(broken);

    await().until(() -> notices.contains("mill is running again."));
  }

  @Test
  void aFirstStartThatFailsPointsToTheLog() throws IOException {
    Files.createFile(data.resolve("broken"));

    assertThatThrownBy(part::start)
        .hasMessage("mill could not start (exit code 3); see %s.", folder.log("mill"));
    assertThat(folder.log("mill")).hasContent("cannot start");
    assertThat(folder.pidFile("mill")).doesNotExist();
  }

  @Test
  void aFullLogIsRotatedUnderTheRunningPartAndThreeCopiesAreKept() throws Exception {
    var log = folder.log("mill");
    for (int age = 1; age <= 3; age++) Files.writeString(Path.of(log + "." + age), "age " + age);
    part.start();

    Files.write(log, new byte[(int) RotatingLog.FULL], StandardOpenOption.APPEND);

    await().until(() -> Files.size(log) == 0);
    part.stop();
    assertThat(log).hasContent("stopped in order");
    assertThat(Path.of(log + ".1")).hasSize(RotatingLog.FULL);
    assertThat(Path.of(log + ".3")).hasContent("age 2");
    assertThat(Path.of(log + ".4")).doesNotExist();
  }

  @Test
  void aStoppedPartShutsDownInOrderAndLeavesNothingRunning() throws Exception {
    part.start();

    part.stop();

    assertThat(folder.log("mill")).hasContent("stopped in order");
    await()
        .during(Duration.ofSeconds(1))
        .until(() -> ProcessHandle.current().children().findAny().isEmpty());
    assertThat(folder.pidFile("mill")).doesNotExist();
    assertThat(notices).isEmpty();
  }
}
