package dev.holdfast.launcher.demo;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A data folder that starts empty, so that all in it is the demo's to remove. */
final class ThrowawayFolder implements Closeable {
  private final DataFolder folder;
  private final boolean existed;
  private boolean keepLogs;

  private ThrowawayFolder(Path root, boolean existed) {
    this.folder = new DataFolder(root);
    this.existed = existed;
  }

  /** The folder that is named, else a temporary one. */
  static ThrowawayFolder at(@Nullable Path named) throws IOException {
    if (named == null)
      return new ThrowawayFolder(Files.createTempDirectory("holdfast-demo-"), false);
    var root = new DataFolder(named).root();
    if (Files.notExists(root)) return new ThrowawayFolder(Files.createDirectories(root), false);
    if (!Files.isDirectory(root) || !contentsOf(root).isEmpty()) {
      throw new LaunchException(
          "The demo removes its data, so --data-dir must be a new or empty folder, unlike %s.",
          root);
    }
    return new ThrowawayFolder(root, true);
  }

  DataFolder folder() {
    return folder;
  }

  /** For when something went wrong, since the message may point at a log. */
  void keepLogs() {
    keepLogs = true;
  }

  /** Under the lock, in case another stack took the folder first. */
  @Override
  @SuppressWarnings("try")
  public void close() throws IOException {
    try (var unused = folder.lock()) {
      for (var entry : contentsOf(folder.root())) {
        if (!(keepLogs && entry.equals(folder.logs()))) Folders.deleteIfExists(entry);
      }
    }
    if (!existed && contentsOf(folder.root()).isEmpty()) Files.delete(folder.root());
  }

  private static List<Path> contentsOf(Path directory) throws IOException {
    try (var entries = Files.list(directory)) {
      return entries.toList();
    }
  }
}
