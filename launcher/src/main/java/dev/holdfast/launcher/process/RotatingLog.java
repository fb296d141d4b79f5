package dev.holdfast.launcher.process;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps a part's log within bounds. The process holds the file open for appending and cannot be
 * told to reopen it, so the log is copied and then emptied. A line written in between is lost.
 */
final class RotatingLog {
  static final long FULL = 32 << 20;
  private static final int COPIES = 3;

  private RotatingLog() {}

  static void rotateIfFull(Path log) throws IOException {
    if (log.toFile().length() < FULL) return;
    try {
      for (int age = COPIES - 1; age >= 1; age--) {
        if (Files.exists(copy(log, age)))
          Files.move(copy(log, age), copy(log, age + 1), REPLACE_EXISTING);
      }
      Files.copy(log, copy(log, 1), REPLACE_EXISTING);
    } finally {
      // Also if the copy failed: a full disk is no time to let the log grow.
      Files.write(log, new byte[0]);
    }
  }

  private static Path copy(Path log, int age) {
    return Path.of(log + "." + age);
  }
}
