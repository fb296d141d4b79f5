package dev.holdfast.launcher.terminal;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/**
 * Shows how far a long job is. On a terminal it is one line that redraws itself and is gone at the
 * end. In a log it is a plain line every ten seconds, so a quick job leaves no trace in either.
 */
public final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 24;
  private static final String ERASE_LINE = "\r\033[K";
  private static final Duration REDRAW_INTERVAL = Duration.ofMillis(100);
  private static final Duration LOG_INTERVAL = Duration.ofSeconds(10);

  private final PrintWriter err;
  private final boolean terminal;
  private final InstantSource clock;
  private final long total;
  private String label;
  private long done;
  private Instant shownAt;

  ProgressBar(PrintWriter err, boolean terminal, InstantSource clock, String label, long total) {
    this.err = err;
    this.terminal = terminal;
    this.clock = clock;
    this.total = total;
    this.label = label;
    this.shownAt = clock.instant();
    if (terminal) show();
  }

  /** The {@code holdfast} script says whether standard error is a terminal. */
  public static ProgressBar start(PrintWriter err, String label, long total) {
    var terminal = Boolean.getBoolean("holdfast.terminal");
    return new ProgressBar(err, terminal, InstantSource.system(), label, total);
  }

  public synchronized void step() {
    moveTo(done + 1);
  }

  public synchronized void moveTo(long position) {
    done = position;
    var interval = terminal ? REDRAW_INTERVAL : LOG_INTERVAL;
    if (!clock.instant().isBefore(shownAt.plus(interval))) show();
  }

  public synchronized void relabel(String newLabel) {
    label = newLabel;
    if (terminal) show();
  }

  @Override
  public synchronized void close() {
    if (terminal) err.append(ERASE_LINE).flush();
  }

  private void show() {
    // The total may be an estimate, as when orders arrive while they are being counted.
    int percent = done >= total ? 100 : (int) (100 * done / total);
    if (terminal) {
      var bar = "#".repeat(WIDTH * percent / 100);
      err.printf(
          "%s[%s%s] %3d%% %s", ERASE_LINE, bar, ".".repeat(WIDTH - bar.length()), percent, label);
    } else {
      err.printf("%s: %d%%%n", label, percent);
    }
    err.flush();
    shownAt = clock.instant();
  }
}
