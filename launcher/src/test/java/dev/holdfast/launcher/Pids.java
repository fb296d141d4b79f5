package dev.holdfast.launcher;

import dev.holdfast.launcher.folder.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds a stack's processes as an operator would. */
public final class Pids {
  private Pids() {}

  public static ProcessHandle of(DataFolder folder, String part) throws IOException {
    var pid = Long.parseLong(Files.readString(folder.pidFile(part)).strip());
    return ProcessHandle.of(pid).orElseThrow();
  }

  /** An orphan that has ended stays listed, without a command, if the system's init is lazy. */
  public static boolean isRunning(ProcessHandle process) {
    try {
      return !Files.readString(Path.of("/proc/" + process.pid() + "/cmdline")).isEmpty();
    } catch (IOException goneOrNotLinux) {
      return process.isAlive();
    }
  }
}
