package dev.holdfast.benchmarks.report;

import static dev.holdfast.benchmarks.report.Finding.decimal;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.holdfast.benchmarks.contender.Contender;
import dev.holdfast.benchmarks.load.Run;
import dev.holdfast.benchmarks.load.Workload;
import dev.holdfast.launcher.terminal.Text;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The repeats of one workload on one contender. The median run stands for them all. */
public record Rate(Workload workload, int connections, Contender contender, List<Run> runs) {
  public Rate {
    runs = runs.stream().sorted(comparingDouble(Run::perSecond)).toList();
  }

  /** Such as {@code 250 = order 150 + postgres 90 + wrk 10}, after dividing by {@code units}. */
  public static String byProcess(Map<String, Long> cpuMicros, double units, int places) {
    long total = cpuMicros.values().stream().mapToLong(Long::longValue).sum();
    return cpuMicros.entrySet().stream()
        .map(part -> part.getKey() + " " + decimal(part.getValue() / units, places))
        .collect(joining(" + ", decimal(total / units, places) + " = ", ""));
  }

  public double perSecond() {
    return median().perSecond();
  }

  Run median() {
    return runs.get((runs.size() - 1) / 2);
  }

  /** What the rates that may be compared have in common. */
  String heading() {
    return workload + ", " + Text.count(connections, "connection");
  }

  String perSecondWithRange() {
    var text = decimal(perSecond(), 0);
    if (runs.size() == 1) return text;
    return "%s (%s to %s)"
        .formatted(
            text, decimal(runs.getFirst().perSecond(), 0), decimal(runs.getLast().perSecond(), 0));
  }

  String p50() {
    return decimal(median().p50() / 1e3, 1) + " ms";
  }

  String p99() {
    return decimal(median().p99() / 1e3, 1) + " ms";
  }

  String cpuPerDecision() {
    return byProcess(median().cpuMicros(), (double) median().decided(), 0);
  }

  /** Of all the runs, so that the median hides no trouble. */
  String answers() {
    var counts = new TreeMap<String, Long>();
    for (var run : runs) {
      run.statuses().forEach((status, count) -> counts.merge(status.toString(), count, Long::sum));
      if (run.socketErrors() > 0) counts.merge("socket error", run.socketErrors(), Long::sum);
    }
    return counts.entrySet().stream()
        .map(count -> Text.number(count.getValue()) + " × " + count.getKey())
        .collect(joining(", "));
  }
}
