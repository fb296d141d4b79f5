package dev.holdfast.launcher.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;

/** Operations on whole folders. */
public final class Folders {
  private Folders() {}

  /** Creates the folder if need be, and closes it to everyone but its owner. */
  public static Path makePrivate(Path folder) throws IOException {
    return Files.setPosixFilePermissions(
        Files.createDirectories(folder), PosixFilePermissions.fromString("rwx------"));
  }

  public static void deleteIfExists(Path folder) throws IOException {
    if (Files.notExists(folder)) return;
    try (var files = Files.walk(folder)) {
      for (var file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
    }
  }
}
