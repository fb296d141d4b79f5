package dev.holdfast.launcher.process;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.LaunchException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How to run a program, and how to end it.
 *
 * @param environment the whole environment; secrets go here, since anyone can read a command line
 * @param stopSignal asks for an orderly shutdown
 * @param abortSignal ends the program, and any children of its own, at once
 */
public record Program(
    List<String> command,
    Map<String, String> environment,
    Path workingFolder,
    Signal stopSignal,
    Signal abortSignal) {

  /** A JVM, with the launcher's environment and {@code variables} on top of it. */
  public static Program java(
      List<String> arguments, Map<String, String> variables, Path workingFolder) {
    var environment = new HashMap<>(System.getenv());
    // By default glibc keeps eight arenas a core, which a JVM's many threads fill and never empty.
    environment.putIfAbsent("MALLOC_ARENA_MAX", "2");
    environment.putAll(variables);
    var command = Stream.concat(Stream.of(Host.java()), arguments.stream()).toList();
    return new Program(command, environment, workingFolder, Signal.TERM, Signal.KILL);
  }

  /**
   * Runs the program to its end.
   *
   * @param purpose completes the sentence "Could not ..."
   */
  public void run(String purpose, Path log) throws IOException, InterruptedException {
    var process = ChildProcess.start(this, log);
    try {
      int exitCode = process.awaitExit();
      if (exitCode != 0) {
        throw new LaunchException("Could not %s (exit code %d); see %s.", purpose, exitCode, log);
      }
    } finally {
      process.abort();
    }
  }

  /** Leaves out the environment, which holds secrets. */
  @Override
  public String toString() {
    return String.join(" ", command);
  }
}
