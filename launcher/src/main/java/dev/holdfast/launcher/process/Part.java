package dev.holdfast.launcher.process;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One server of a stack, with its pid file and log. Once started, it is restarted if it dies. */
public final class Part {
  private static final Duration PROBE_INTERVAL = Duration.ofMillis(200);
  private static final Duration LOG_CHECK_INTERVAL = Duration.ofSeconds(1);
  private static final Duration START_PATIENCE = Duration.ofMinutes(5);
  private static final Duration FIRST_BACK_OFF = Duration.ofMillis(500);
  private static final Duration LONGEST_BACK_OFF = Duration.ofSeconds(16);

  /** Longer than the 35 s for which a service goes on answering what it has accepted. */
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(45);

  private final String name;
  private final Program program;
  private final BooleanSupplier ready;
  private final Consumer<String> notices;
  private final Path pidFile;
  private final Path log;

  /** Null unless the part is meant to be running. */
  private @Nullable ChildProcess current;

  /**
   * @param ready tells whether the server can do its work yet
   * @param notices hears of deaths and restarts, a sentence at a time
   */
  public Part(
      String name,
      Program program,
      BooleanSupplier ready,
      DataFolder folder,
      Consumer<String> notices)
      throws IOException {
    this.name = name;
    this.program = program;
    this.ready = ready;
    this.notices = notices;
    this.pidFile = folder.pidFile(name);
    this.log = folder.log(name);
  }

  public String name() {
    return name;
  }

  /** Returns once the server is ready. A first start that fails is reported, not retried. */
  public void start() throws IOException, InterruptedException {
    var process = replace(null);
    if (process == null) throw new IllegalStateException(name + " is already running");
    try {
      if (!becomesReady(process, Instant.now().plus(START_PATIENCE))) throw failureOf(process);
    } catch (RuntimeException | InterruptedException e) {
      kill();
      throw e;
    }
    Thread.ofPlatform().daemon().name(name + "-supervisor").start(() -> supervise(process));
  }

  /** Shuts the server down in an orderly way. It stays down until the next {@link #start}. */
  public void stop() {
    end(process -> process.stop(STOP_PATIENCE));
  }

  /** Ends the server as a crash would. It stays down until the next {@link #start}. */
  public void kill() {
    end(ChildProcess::abort);
  }

  private synchronized void end(Consumer<ChildProcess> ending) {
    var process = current;
    if (process == null) return;
    current = null;
    ending.accept(process);
    try {
      Files.deleteIfExists(pidFile);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void supervise(ChildProcess first) {
    var process = first;
    var backOff = FIRST_BACK_OFF;
    try {
      while (reportsDeath(process, exitCodeOf(process))) {
        Thread.sleep(backOff);
        if (backOff.compareTo(LONGEST_BACK_OFF) < 0) backOff = backOff.multipliedBy(2);
        try {
          var next = replace(process);
          if (next == null) return;
          process = next;
        } catch (IOException e) {
          notices.accept("Could not restart %s: %s.".formatted(name, e.getMessage()));
        }
        // No deadline, because it may be waiting for another part that is down.
        if (becomesReady(process, Instant.MAX)) {
          notices.accept(name + " is running again.");
          backOff = FIRST_BACK_OFF;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private int exitCodeOf(ChildProcess process) throws InterruptedException {
    while (!process.exitsWithin(LOG_CHECK_INTERVAL)) rotateLog();
    return process.awaitExit();
  }

  private void rotateLog() {
    try {
      RotatingLog.rotateIfFull(log);
    } catch (IOException e) {
      notices.accept("Could not rotate %s: %s.".formatted(log, e.getMessage()));
    }
  }

  /** Reports an exit unless it was asked for, and tells whether it did. */
  private synchronized boolean reportsDeath(ChildProcess process, int exitCode) {
    if (!process.equals(current)) return false;
    notices.accept("%s died (exit code %d); restarting it. See %s.".formatted(name, exitCode, log));
    return true;
  }

  /** Starts a process in place of {@code expected}, or returns null if that is not current. */
  private synchronized @Nullable ChildProcess replace(@Nullable ChildProcess expected)
      throws IOException {
    if (!Objects.equals(current, expected)) return null;
    var process = ChildProcess.start(program, log);
    current = process;
    try {
      var draft = Files.writeString(Path.of(pidFile + ".draft"), process.pid() + "\n");
      Files.move(draft, pidFile, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      process.abort();
      current = expected;
      throw e;
    }
    return process;
  }

  private boolean becomesReady(ChildProcess process, Instant deadline) throws InterruptedException {
    while (!process.exitsWithin(PROBE_INTERVAL) && Instant.now().isBefore(deadline)) {
      rotateLog();
      if (ready.getAsBoolean()) return true;
    }
    return false;
  }

  private LaunchException failureOf(ChildProcess process) throws InterruptedException {
    return process.exitsWithin(Duration.ZERO)
        ? new LaunchException(
            "%s could not start (exit code %d); see %s.", name, process.awaitExit(), log)
        : new LaunchException(
            "%s was not ready after %d minutes; see %s.", name, START_PATIENCE.toMinutes(), log);
  }
}
