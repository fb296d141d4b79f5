package dev.holdfast.launcher.folder;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.holdfast.launcher.LaunchException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Everything that one stack keeps on disk. */
public record DataFolder(Path root) {
  private static final String LOGS = "logs";
  private static final String SECRETS = "secrets";

  public DataFolder {
    root = root.toAbsolutePath().normalize();
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  /** A file that matters only while the stack runs. */
  public Path runFile(String name) throws IOException {
    return subfolder("run").resolve(name);
  }

  public Path pidFile(String part) throws IOException {
    return runFile(part + ".pid");
  }

  /** Removes the pid files that a killed launcher left, whose ids may be someone else's by now. */
  public void forgetProcesses() throws IOException {
    try (var pidFiles = Files.newDirectoryStream(subfolder("run"), "*.pid")) {
      for (var pidFile : pidFiles) Files.delete(pidFile);
    }
  }

  public Path logs() {
    return root.resolve(LOGS);
  }

  public Path log(String part) throws IOException {
    return subfolder(LOGS).resolve(part + ".log");
  }

  public Secrets secrets() throws IOException {
    return new Secrets(subfolder(SECRETS));
  }

  /** Creates nothing. A secret that is closed to this user counts as there. */
  public boolean hasSecret(String name) {
    return !Files.notExists(root.resolve(SECRETS).resolve(name));
  }

  /** Claims the folder for one stack. The system drops the claim however this process ends. */
  public Closeable lock() throws IOException {
    var channel = FileChannel.open(runFile("lock"), CREATE, WRITE);
    if (!tryLock(channel)) {
      channel.close();
      throw new LaunchException(
          "The data folder %s is in use by another Holdfast; stop that one or choose another"
              + " --data-dir.",
          root);
    }
    return channel;
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }

  private Path subfolder(String name) throws IOException {
    if (Files.exists(root) && !(Files.isDirectory(root) && Files.isWritable(root))) {
      throw new LaunchException(
          "%s is not a folder that you can write to; choose another --data-dir.", root);
    }
    return Files.createDirectories(root.resolve(name));
  }
}
