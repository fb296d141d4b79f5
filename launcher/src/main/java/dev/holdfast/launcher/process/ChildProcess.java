package dev.holdfast.launcher.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.holdfast.launcher.Host;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * A process that cannot outlive the launcher.
 *
 * <p>No code of ours runs after a SIGKILL, so each child has a tether: a shell that reads from a
 * pipe which only the launcher holds open. When the pipe closes, the tether aborts the child.
 */
final class ChildProcess {
  /** Holds the child back until its tether is in place. {@code exec} keeps the process id. */
  private static final String GATE = "read -r go && exec \"$@\" </dev/null";

  private static final String TETHER =
      "read -r never; kill -s $2 $1;"
          + " for try in 1 2 3 4 5 6 7 8 9 10; do kill -0 $1 || exit; sleep 0.3; done;"
          + " kill -s KILL $1";

  /**
   * Ctrl-C goes to the terminal's whole process group. Children leave that group, so that only the
   * launcher hears it and can stop them in order. {@code setsid} is the second choice: macOS lacks
   * it, and Linux shares the cores equally among sessions, however much work each has.
   */
  private static final List<String> LEAVE_PROCESS_GROUP =
      Host.find("perl")
          .map(perl -> List.of(perl.toString(), "-e", "setpgrp; exec @ARGV"))
          .or(() -> Host.find("setsid").map(setsid -> List.of(setsid.toString())))
          .orElse(List.of());

  private static final Duration ABORT_PATIENCE = Duration.ofSeconds(5);

  private final Program program;
  private final Process process;

  private ChildProcess(Program program, Process process) {
    this.program = program;
    this.process = process;
  }

  static ChildProcess start(Program program, Path log) throws IOException {
    var builder =
        shell(GATE, program.command())
            .directory(program.workingFolder().toFile())
            .redirectOutput(Redirect.appendTo(log.toFile()));
    builder.environment().keySet().retainAll(program.environment().keySet());
    builder.environment().putAll(program.environment());
    var process = builder.start();
    try (var gate = process.getOutputStream()) {
      var tether =
          shell(TETHER, List.of(Long.toString(process.pid()), program.abortSignal().name()))
              .start();
      var unused = process.onExit().thenRun(tether::destroyForcibly);
      gate.write('\n');
    }
    return new ChildProcess(program, process);
  }

  long pid() {
    return process.pid();
  }

  int awaitExit() throws InterruptedException {
    return process.waitFor();
  }

  boolean exitsWithin(Duration time) throws InterruptedException {
    return process.waitFor(time.toMillis(), MILLISECONDS);
  }

  /** Asks for an orderly shutdown, and aborts if that takes longer than {@code patience}. */
  void stop(Duration patience) {
    if (!endsOn(program.stopSignal(), patience)) abort();
  }

  void abort() {
    if (!endsOn(program.abortSignal(), ABORT_PATIENCE)) process.destroyForcibly().onExit().join();
  }

  private boolean endsOn(Signal signal, Duration patience) {
    if (!process.isAlive()) return true;
    try {
      // Java itself can send only TERM and KILL.
      shell("kill -s $2 $1", List.of(Long.toString(pid()), signal.name())).start().waitFor();
      return exitsWithin(patience);
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private static ProcessBuilder shell(String script, List<String> arguments) {
    var command = new ArrayList<>(LEAVE_PROCESS_GROUP);
    command.addAll(List.of("/bin/sh", "-c", script, "holdfast"));
    command.addAll(arguments);
    return new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
  }
}
