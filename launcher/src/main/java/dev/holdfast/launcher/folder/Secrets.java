package dev.holdfast.launcher.folder;

import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Random secrets, one to a file, made on first use and readable only by their owner. */
public final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();

  private final Path folder;

  Secrets(Path folder) throws IOException {
    this.folder = Folders.makePrivate(folder);
  }

  /** 256 random bits, in hexadecimal so that they need no quoting in a URL or a shell. */
  public static String random() {
    var bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  public String get(String name) throws IOException {
    var file = folder.resolve(name);
    if (Files.notExists(file)) create(file);
    return Files.readString(file).strip();
  }

  /** A hard link publishes the whole file or fails, so commands that race agree on one secret. */
  private void create(Path file) throws IOException {
    var draft = Files.createTempFile(folder, ".", ".draft");
    try {
      Files.writeString(draft, random(), WRITE, SYNC);
      Files.createLink(file, draft);
    } catch (FileAlreadyExistsException lostTheRace) {
      // The winner's secret is as good as ours.
    } finally {
      Files.delete(draft);
    }
  }
}
