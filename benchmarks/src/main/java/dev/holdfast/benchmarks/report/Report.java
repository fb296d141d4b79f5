package dev.holdfast.benchmarks.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.holdfast.benchmarks.load.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;

/** Prints each result as it arrives and rewrites the files, so a run that is stopped loses none. */
public final class Report {
  private static final String RATES =
      """

      | Workload | System | Decisions a second | p50 | p99 | CPU µs a decision | Answers |
      |---|---|--:|--:|--:|---|---|
      """;
  private static final String FINDINGS =
      """

      | What | Measured | Target | Verdict |
      |---|---|---|---|
      """;

  private final Path folder;
  private final String conditions;
  private final PrintWriter err;
  private final List<Rate> rates = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();

  public Report(Path folder, String conditions, PrintWriter err) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.conditions = conditions;
    this.err = err;
  }

  public void add(Rate rate) throws IOException {
    rates.add(rate);
    err.printf(
        "  %s: %s/s, p50 %s, p99 %s%n",
        rate.heading(), rate.perSecondWithRange(), rate.p50(), rate.p99());
    save();
  }

  public void add(Finding finding) throws IOException {
    findings.add(finding);
    err.printf("  %s: %s%n", finding.what(), finding.measured());
    save();
  }

  /** A missed target is only a result. */
  public boolean hasFailures() {
    return findings.stream().anyMatch(Finding::isFailure);
  }

  public String markdown() {
    var text = new StringBuilder(conditions).append('\n');
    if (!rates.isEmpty()) text.append(RATES);
    for (var group : groups(rate -> true)) group.forEach(rate -> text.append(row(rate)));
    var all = new ArrayList<>(Targets.judge(rates));
    all.addAll(findings);
    if (!all.isEmpty()) text.append(FINDINGS);
    all.forEach(one -> text.append(row(one.what(), one.measured(), one.target(), one.verdict())));
    return text.toString();
  }

  private void save() throws IOException {
    Files.writeString(folder.resolve("results.md"), markdown());
    Files.writeString(folder.resolve("chart.svg"), Chart.svg(groups(Report::isRace)));
  }

  /** In {@code paced} the rate is given, and only the latency tells anything. */
  private static boolean isRace(Rate rate) {
    return rate.workload().kind() == Workload.Kind.SIDE_BY_SIDE
        && rate.workload() != Workload.PACED;
  }

  private Collection<List<Rate>> groups(Predicate<Rate> wanted) {
    return rates.stream()
        .filter(wanted)
        .collect(groupingBy(Rate::heading, LinkedHashMap::new, toList()))
        .values();
  }

  private static String row(Rate rate) {
    return row(
        rate.heading(),
        rate.contender().toString(),
        rate.perSecondWithRange(),
        rate.p50(),
        rate.p99(),
        rate.cpuPerDecision(),
        rate.answers());
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
