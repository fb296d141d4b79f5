package dev.holdfast.system.faults;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.process.Part;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/** One process of the rig, with its children. A fault waits until the one before it has healed. */
final class Node {
  private static final int STARTS = 10;

  private final Part part;
  private final Path pidFile;
  private final Semaphore unharmed = new Semaphore(1);

  Node(Part part, Path pidFile) {
    this.part = part;
    this.pidFile = pidFile;
  }

  void start() throws IOException, InterruptedException {
    part.start();
  }

  /** Sends SIGSTOP, and SIGCONT to heal. */
  Action freeze() throws IOException, InterruptedException {
    unharmed.acquire();
    var family = stopFamily();
    return () -> {
      signal("CONT", family);
      unharmed.release();
    };
  }

  /** Sends SIGKILL. The healing returns once the process is healthy again. */
  Action kill() throws IOException, InterruptedException {
    unharmed.acquire();
    destroy();
    return () -> {
      restart();
      unharmed.release();
    };
  }

  /** Ends the process whatever state it is in. */
  void destroy() throws IOException, InterruptedException {
    if (Files.notExists(pidFile)) return;
    // The launcher's own way to abort PostgreSQL is SIGQUIT, which is kinder than a crash.
    var family = stopFamily();
    if (family.size() > 1) signal("KILL", family);
    part.kill();
  }

  /** As a supervisor would: a service gives up if its database is unreachable while it starts. */
  private void restart() throws IOException, InterruptedException {
    for (int start = 1; ; start++) {
      try {
        part.start();
        return;
      } catch (LaunchException e) {
        if (start == STARTS) throw e;
        Thread.sleep(500);
      }
    }
  }

  /** The parent stops first, so that it makes no child which the list would miss. */
  private List<Long> stopFamily() throws IOException, InterruptedException {
    long pid = Long.parseLong(Files.readString(pidFile).strip());
    // The id of a process that has died may be anybody's by now.
    var own = ProcessHandle.current().children().filter(child -> child.pid() == pid).findAny();
    if (own.isEmpty()) return List.of();
    signal("STOP", List.of(pid));
    var family = new ArrayList<>(List.of(pid));
    own.get().descendants().forEach(child -> family.add(child.pid()));
    signal("STOP", family);
    return family;
  }

  private static void signal(String signal, List<Long> pids)
      throws IOException, InterruptedException {
    if (pids.isEmpty()) return;
    var command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s \"$0\" \"$@\"", signal));
    pids.forEach(pid -> command.add(pid.toString()));
    // A child may have ended since it was listed.
    new ProcessBuilder(command).redirectError(Redirect.DISCARD).start().waitFor();
  }
}
