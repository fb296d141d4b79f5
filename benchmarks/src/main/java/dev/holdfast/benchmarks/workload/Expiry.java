package dev.holdfast.benchmarks.workload;

import static dev.holdfast.benchmarks.workload.Shop.AMPLE;
import static dev.holdfast.launcher.terminal.Text.count;

import dev.holdfast.benchmarks.load.Pace;
import dev.holdfast.benchmarks.report.Finding;
import dev.holdfast.benchmarks.report.Report;
import dev.holdfast.launcher.LaunchException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;

/** How soon very many holds are released that run out together, and how new orders fare. */
public record Expiry(Shop shop, Sizes sizes, Report report) {
  private static final Duration TARGET = Duration.ofSeconds(30);

  public void run(Pace pace, double hotRate) throws IOException, InterruptedException {
    var shelf = shop.stock(AMPLE);
    var otherSku = shop.stock(AMPLE).skus().getFirst();
    var due = placeHolds(shelf, pace.until(sizes.holds, hotRate));

    var waits = new ArrayList<Duration>();
    Timed.Condition allReleased =
        () -> {
          waits.add(Timed.run(() -> shop.order(otherSku, 900)));
          return shop.reserved(shelf) == 0;
        };
    var ahead = Duration.between(Instant.now(), due);
    shop.progress().during("Waiting for the holds", ahead.toSeconds(), () -> Thread.sleep(ahead));
    var time = Timed.until(allReleased, "every hold is released");
    report.add(
        Finding.of("expiry of %s together".formatted(count(sizes.holds, "hold")), time, TARGET)
            .noting(
                "%s meanwhile, the slowest in %s"
                    .formatted(
                        count(waits.size(), "new order"), Finding.text(Collections.max(waits)))));
  }

  /** Each order asks for the whole seconds that are left until one moment, which is returned. */
  private Instant placeHolds(Shelf shelf, Pace pace) throws IOException, InterruptedException {
    long second = Instant.now().getEpochSecond() + 2L * pace.seconds() + 5;
    shop.place(shelf.oneUnit().with("holdSeconds", "{{secondsUntil:" + second + "}}"), pace);
    var due = Instant.ofEpochSecond(second);
    if (Instant.now().isAfter(due)) {
      throw new LaunchException("Placing slowed down, so the holds did not run out together.");
    }
    return due;
  }
}
