package dev.holdfast.benchmarks.workload;

import static dev.holdfast.benchmarks.report.Finding.decimal;
import static dev.holdfast.benchmarks.workload.Shop.AMPLE;

import dev.holdfast.benchmarks.load.Meter;
import dev.holdfast.benchmarks.load.Pace;
import dev.holdfast.benchmarks.report.Finding;
import dev.holdfast.benchmarks.report.Rate;
import dev.holdfast.benchmarks.report.Report;
import dev.holdfast.benchmarks.workload.Timed.Page;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** Holdfast with nothing to do, and with far too much. */
public record Extremes(Shop shop, Report report) {
  private static final int IDLE_PERCENT = 10;
  private static final double FLOOD_SHARE = 0.8;

  /** First gives the vacuums and the compilers twice as long to finish what the load left them. */
  public void idle(int seconds) throws IOException, InterruptedException {
    rest("Settling", 2 * seconds);
    var meter = new Meter(shop.deployment().folder());
    rest("Idling", seconds);
    var cpu = meter.cpuMicrosSinceStart();
    double microsPerPercent = seconds * 1e4;
    long total = cpu.values().stream().mapToLong(Long::longValue).sum();
    report.add(
        Finding.of(
            "idle, % of one core",
            Rate.byProcess(cpu, microsPerPercent, 1),
            "under " + IDLE_PERCENT,
            total / microsPerPercent < IDLE_PERCENT));
  }

  /**
   * Callers who do not wait for their decision are not slowed by it, so they offer all that the
   * front will answer. What gets decided meanwhile shows only in the stock.
   */
  public void flood(Pace pace, double hotRate) throws IOException, InterruptedException {
    var shelf = shop.stock(AMPLE);
    var start = Instant.now();
    var run = shop.place(shelf.oneUnit(), pace.withoutWaiting());
    double decided = shop.reserved(shelf) * 1e3 / Duration.between(start, Instant.now()).toMillis();
    double offered = run.sent() * 1e6 / run.micros();
    var backlog = Timed.until(() -> pending().items().isEmpty(), "every order is decided");
    report.add(
        Finding.of(
                "overload by callers who do not wait, beside its rate on hot",
                decimal(decided / hotRate, 2) + "×",
                "at least " + FLOOD_SHARE + "×",
                decided / hotRate >= FLOOD_SHARE)
            .noting(
                "%s/s offered, %s/s decided, %s × 503; the rest decided %s later"
                    .formatted(
                        decimal(offered, 0),
                        decimal(decided, 0),
                        run.answered(503),
                        Finding.text(backlog))));
  }

  private Page pending() throws InterruptedException {
    return Page.of(shop.admin().orders(), "/orders?status=PENDING&limit=1");
  }

  private void rest(String label, int seconds) throws IOException, InterruptedException {
    shop.progress().during(label, seconds, () -> Thread.sleep(Duration.ofSeconds(seconds)));
  }
}
