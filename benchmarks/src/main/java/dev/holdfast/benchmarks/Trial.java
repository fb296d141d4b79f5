package dev.holdfast.benchmarks;

import static dev.holdfast.benchmarks.load.Workload.COLD;
import static dev.holdfast.benchmarks.load.Workload.HOT;
import static java.util.stream.Collectors.joining;

import dev.holdfast.benchmarks.contender.Deployment;
import dev.holdfast.benchmarks.load.Meter;
import dev.holdfast.benchmarks.load.Pace;
import dev.holdfast.benchmarks.load.Progress;
import dev.holdfast.benchmarks.load.Run;
import dev.holdfast.benchmarks.load.Workload;
import dev.holdfast.benchmarks.report.Finding;
import dev.holdfast.benchmarks.report.Rate;
import dev.holdfast.benchmarks.report.Report;
import dev.holdfast.benchmarks.workload.Expiry;
import dev.holdfast.benchmarks.workload.Extremes;
import dev.holdfast.benchmarks.workload.Rates;
import dev.holdfast.benchmarks.workload.Shop;
import dev.holdfast.benchmarks.workload.Spreadsheets;
import dev.holdfast.benchmarks.workload.StoredOrders;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.process.Concurrently.Step;
import dev.holdfast.launcher.terminal.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One contender's turn: a warm-up, then each of its workloads, all on the same processes. */
final class Trial {
  private static final int COLD_SECONDS = 30;

  private final Deployment deployment;
  private final Plan plan;
  private final Report report;
  private final Shop shop;
  private final Rates rates;

  Trial(Deployment deployment, Plan plan, Report report, Progress progress) throws IOException {
    this.deployment = deployment;
    this.plan = plan;
    this.report = report;
    this.shop = new Shop(deployment, progress);
    this.rates = new Rates(shop, plan.sizes);
  }

  void run() throws IOException, InterruptedException {
    var workloads = plan.workloadsOf(deployment.contender());
    deployment.delayCommits(plan.commitDelay);
    warmUp(workloads);
    for (var workload : workloads) attempt(workload.toString(), () -> measure(workload));
  }

  /**
   * Begins and ends with {@code hot}. In between it takes every other path that will be measured,
   * since a branch that is new to the JIT sets it back.
   */
  private void warmUp(Set<Workload> workloads) throws IOException, InterruptedException {
    int first = Math.min(COLD_SECONDS, plan.warmUpSeconds / 2);
    var pace = pace("Warming up on hot", COLD, first);
    var cold =
        new Rate(COLD, pace.connections(), deployment.contender(), List.of(rates.run(COLD, pace)));
    if (workloads.contains(COLD)) report.add(cold);

    var paths =
        Stream.concat(workloads.stream().filter(Trial::hasOwnPath), Stream.of(HOT)).toList();
    int each = (plan.warmUpSeconds - first) / paths.size();
    if (each == 0) return;
    for (var path : paths) {
      attempt("warm-up", () -> rates.run(path, pace("Warming up on " + path, path, each)));
    }
  }

  private static boolean hasOwnPath(Workload workload) {
    return switch (workload) {
      case SPREAD, SOLDOUT, DROP, STRANGERS, CONFIRM, CANCEL, CLAIM, COUPON, LIMIT -> true;
      default -> false;
    };
  }

  private void measure(Workload workload) throws IOException, InterruptedException {
    var pace = pace("Placing orders for " + workload, workload, plan.secondsOf(workload));
    switch (workload) {
      case COLD -> {} // The warm-up began with it.
      case FREE -> withFreeCommits(() -> repeat(workload, () -> {}));
      case IDLE -> new Extremes(shop, report).idle(pace.seconds());
      case OVERLOAD -> overload(pace);
      case EXPIRY -> new Expiry(shop, plan.sizes, report).run(pace, rates.hotRate());
      case IMPORT -> new Spreadsheets(shop, plan.sizes, report).importUnderOrders();
      case CATALOGUE -> new Spreadsheets(shop, plan.sizes, report).largeCatalogue();
      case AUDIT -> new StoredOrders(shop, plan.sizes, report).audit(pace, rates.hotRate());
      case STORED -> {
        new StoredOrders(shop, plan.sizes, report).read(pace, rates.hotRate());
        repeat(workload, () -> {});
      }
      default -> repeat(workload, () -> {});
    }
  }

  private void repeat(Workload workload, Step afterEach) throws IOException, InterruptedException {
    for (int connections : plan.connectionsOf(workload)) {
      var runs = new ArrayList<Run>();
      for (int i = 1; i <= plan.repeats; i++) {
        var label = "Measuring %s, run %d of %d".formatted(workload, i, plan.repeats);
        runs.add(rates.run(workload, new Pace(label, connections, plan.secondsOf(workload))));
        afterEach.run();
      }
      report.add(new Rate(workload, connections, deployment.contender(), runs));
    }
  }

  private void withFreeCommits(Step step) throws IOException, InterruptedException {
    deployment.delayCommits(0);
    try {
      step.run();
    } finally {
      deployment.delayCommits(plan.commitDelay);
    }
  }

  private void overload(Pace pace) throws IOException, InterruptedException {
    var meter = new Meter(deployment.folder());
    var memory = new ArrayList<>(List.of(meter.residentMegabytes()));
    repeat(Workload.OVERLOAD, () -> memory.add(meter.residentMegabytes()));
    new Extremes(shop, report).flood(pace, rates.hotRate());
    memory.add(meter.residentMegabytes());
    var megabytes = memory.stream().map(Text::number).collect(joining(", "));
    report.add(Finding.of("overload, resident MB before it and after each run", megabytes));
  }

  private Pace pace(String label, Workload workload, int seconds) {
    return new Pace(label, plan.connectionsOf(workload).getFirst(), seconds);
  }

  /** A step that fails is reported, and the next one still runs. */
  private void attempt(String what, Step step) throws IOException, InterruptedException {
    try {
      step.run();
    } catch (LaunchException e) {
      report.add(Finding.failure(deployment.contender() + ", " + what, e));
    }
  }
}
