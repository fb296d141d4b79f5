package dev.holdfast.system.faults;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.stream.Collectors.toMap;

import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** One run: traffic, rounds of faults, a calm end, and the verdict. The rig stays until closed. */
final class FaultRun implements Closeable {
  /** Only ends a hang. */
  private static final Duration LONGEST_STANDSTILL = Duration.ofMinutes(2);

  private static final String JOURNAL = "history.log";

  private final Instant start = Instant.now();
  private final List<Fault> inflicted = new ArrayList<>();
  private final Plan plan;
  private final DataFolder folder;
  private final Journal journal;
  private final History history;
  private final Rig rig;
  private Workload workload;
  private boolean passed;

  FaultRun(Plan plan) throws IOException {
    this.plan = plan;
    var target = Files.createDirectories(Path.of("target"));
    folder = new DataFolder(Files.createTempDirectory(target, "fault-run"));
    journal = new Journal(folder.resolve(JOURNAL));
    history = new History(journal);
    rig = new Rig(folder);
  }

  Rig rig() {
    return rig;
  }

  History history() {
    return history;
  }

  Workload workload() {
    return workload;
  }

  Map<Fault.Kind, Integer> faultsByKind() {
    return tally(inflicted.stream(), Fault::kind);
  }

  /** Prints its progress and a summary, and returns what was violated. */
  Violations run() throws Exception {
    var violations = history.violations();
    try {
      report("Starting in " + folder.root() + " with -Dfaults.seed=" + plan.seed());
      rig.start(notice -> violations.add(Rule.NO_PROCESS_DIES, "the launcher", notice));
      workload = new Workload(rig, plan, history);
      runRounds();
      report("Waiting for the last answers");
      workload.finish();
      report("Faults: " + faultsByKind());
      report("Orders: " + tally(history.orders().values().stream(), ToldOrder::fate));
      report("Answers: " + history.outcomes());
      Checker.check(history, new FinalState(rig), violations);
      report("Checked");
      var audit = rig.audit();
      report(audit.out());
      if (audit.exitCode() != 0) violations.add(Rule.AUDIT_IS_CLEAN, "holdfast audit", audit);
      passed = violations.examples().isEmpty();
    } catch (Exception | AssertionError stopped) {
      report("Stopped by " + stopped);
      throw stopped;
    } finally {
      for (var violation : violations.examples()) report(violation.toString());
      report("Violations: " + violations);
    }
    return violations;
  }

  /** Each round waits for its share of the orders, so that the faults are spread over all. */
  private void runRounds() throws Exception {
    var nemesis = new Nemesis(rig, journal);
    var recovery = new Recovery(nemesis, workload);
    var rounds = Schedule.of(plan);
    for (int number = 1; number <= rounds.size(); number++) {
      awaitOrders((long) plan.orders() * number / (rounds.size() + 1));
      var faults = rounds.get(number - 1);
      report("Round %d of %d: %s".formatted(number, rounds.size(), faults));
      if (faults.size() == 1) report(recovery.inflictAndTime(faults.getFirst()));
      else nemesis.storm(faults);
      inflicted.addAll(faults);
      workload.awaitFlow();
      report("Orders flow again; violations so far: " + history.violations());
    }
    awaitOrders(plan.orders());
    for (var line : recovery.summary()) report(line);
  }

  private void awaitOrders(long count) throws InterruptedException {
    var moved = Instant.now();
    for (int seen = history.orders().size(); seen < count; seen = history.orders().size()) {
      Thread.sleep(100);
      if (history.orders().size() > seen) moved = Instant.now();
      if (Instant.now().isAfter(moved.plus(LONGEST_STANDSTILL))) {
        throw new IllegalStateException("No order has had an answer since " + moved);
      }
    }
  }

  private static <T, K> Map<K, Integer> tally(Stream<T> items, Function<T, K> key) {
    return items.collect(toMap(key, item -> 1, Integer::sum, TreeMap::new));
  }

  private void report(String news) throws IOException {
    var elapsed = Duration.between(start, Instant.now());
    var line =
        String.format(
            Locale.ROOT,
            "%2d:%02d %,8d orders %3d faults  %s%n",
            elapsed.toMinutes(),
            elapsed.toSecondsPart(),
            history.orders().size(),
            inflicted.size(),
            news);
    System.out.print(line);
    Files.writeString(folder.resolve("report.txt"), line, CREATE, APPEND);
  }

  /** A run that failed leaves everything on disk. One that passed leaves its report and logs. */
  @Override
  public void close() throws IOException {
    if (workload != null) workload.close();
    rig.close();
    journal.close();
    if (!passed) return;
    for (var bulky : List.of(JOURNAL, "postgres", "kafka")) {
      Folders.deleteIfExists(folder.resolve(bulky));
    }
  }
}
