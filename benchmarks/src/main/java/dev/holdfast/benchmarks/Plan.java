package dev.holdfast.benchmarks;

import dev.holdfast.benchmarks.contender.Contender;
import dev.holdfast.benchmarks.load.Workload;
import dev.holdfast.benchmarks.workload.Sizes;
import dev.holdfast.launcher.LaunchException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What to measure on each contender, and for how long. */
final class Plan {
  /** PostgreSQL's own limit. */
  private static final int LONGEST_COMMIT_DELAY = 100_000;

  @Option(
      names = "--systems",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES} (default: all).")
  private List<Contender> systems = List.of(Contender.values());

  @Option(
      names = "--workloads",
      split = ",",
      paramLabel = "NAME",
      defaultValue = "cold,hot,free,spread,soldout,lone,crowd,idle",
      description = "Of those below (default: ${DEFAULT-VALUE}).")
  private List<Workload> workloads = List.of();

  @Option(
      names = "--connections",
      split = ",",
      paramLabel = "COUNT",
      description =
          "The side-by-side workloads run with each count, the others with the first (default: 256).")
  List<Integer> connections = List.of(256);

  @Option(
      names = "--commit-delay",
      paramLabel = "MICROS",
      description =
          "Makes a commit take this long, as on a cloud disk; 0 for free commits (default:"
              + " ${DEFAULT-VALUE}).")
  int commitDelay = 1000;

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description = "Load on each system before it is measured (default: ${DEFAULT-VALUE}).")
  int warmUpSeconds = 60;

  @Option(
      names = "--seconds",
      paramLabel = "SECONDS",
      description = "The length of a run (default: ${DEFAULT-VALUE}).")
  int seconds = 3;

  @Option(
      names = "--repeats",
      paramLabel = "COUNT",
      description = "Runs for each rate, whose median counts (default: ${DEFAULT-VALUE}).")
  int repeats = 3;

  @Mixin Sizes sizes = new Sizes();

  void validate() {
    if (warmUpSeconds < 2) throw new LaunchException("--warm-up must be at least 2.");
    if (Math.min(Math.min(seconds, repeats), sizes.smallest()) < 1
        || Collections.min(connections) < 1) {
      throw new LaunchException(
          "--seconds, --repeats, --connections and each size must be at least 1.");
    }
    if (commitDelay < 0 || commitDelay > LONGEST_COMMIT_DELAY) {
      throw new LaunchException("--commit-delay must be from 0 to %d.", LONGEST_COMMIT_DELAY);
    }
    if (contenders().isEmpty()) {
      throw new LaunchException("Only holdfast runs these workloads; add it to --systems.");
    }
  }

  List<Contender> contenders() {
    return systems.stream().distinct().filter(system -> !workloadsOf(system).isEmpty()).toList();
  }

  Set<Workload> workloadsOf(Contender contender) {
    var chosen = EnumSet.copyOf(workloads);
    if (contender != Contender.HOLDFAST) {
      chosen.removeIf(workload -> workload.kind() != Workload.Kind.SIDE_BY_SIDE);
    }
    if (chosen.stream().anyMatch(workload -> workload.kind() == Workload.Kind.BESIDE_HOT)) {
      chosen.add(Workload.HOT);
    }
    return chosen;
  }

  List<Integer> connectionsOf(Workload workload) {
    return switch (workload) {
      case LONE -> List.of(1);
      case BIG -> List.of(16);
      case CROWD -> List.of(2048);
      case OVERLOAD -> List.of(10 * connections.getFirst());
      default ->
          workload.kind() == Workload.Kind.SIDE_BY_SIDE ? connections : connections.subList(0, 1);
    };
  }

  /** Opening thousands of connections, or taking a p99 of slow arrivals, needs longer. */
  int secondsOf(Workload workload) {
    return switch (workload) {
      case CROWD, OVERLOAD, PACED, IDLE -> 3 * seconds;
      default -> seconds;
    };
  }
}
