package dev.holdfast.benchmarks.load;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.holdfast.launcher.process.Concurrently.Step;
import dev.holdfast.launcher.terminal.ProgressBar;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Executors;

/** A progress bar that goes by the clock, so that it takes nothing from what is measured. */
public record Progress(PrintWriter err) {
  public void during(String label, long expectedSeconds, Step step)
      throws IOException, InterruptedException {
    try (var bar = ProgressBar.start(err, label, expectedSeconds);
        var clock = Executors.newSingleThreadScheduledExecutor()) {
      var unused = clock.scheduleAtFixedRate(bar::step, 1, 1, SECONDS);
      step.run();
    }
  }
}
