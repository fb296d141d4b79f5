package dev.holdfast.system.faults;

import dev.holdfast.system.faults.Fault.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Times how long it takes after a kill, under load, until orders flow again. */
final class Recovery {
  private final Map<Kind, List<String>> times = new EnumMap<>(Kind.class);
  private final Nemesis nemesis;
  private final Workload workload;

  Recovery(Nemesis nemesis, Workload workload) {
    this.nemesis = nemesis;
    this.workload = workload;
  }

  /** Returns the result in words, beside the time that the load alone causes. */
  String inflictAndTime(Fault kill) throws Exception {
    var usual = timeFlow();
    var restart = nemesis.begin(kill);
    switch (kill.kind()) {
      case KILL_REPLICA -> {
        timeRecovery(kill);
        restart.run();
      }
      // A service is up once its port is, which is well before it calls itself healthy.
      case KILL_SERVICE -> Action.together(List.of(restart, () -> timeFromListening(kill)));
      default -> {
        restart.run();
        timeRecovery(kill);
      }
    }
    return "Recovered in %s; the same orders took %s before the kill"
        .formatted(times.get(kill.kind()).getLast(), usual);
  }

  private void timeFromListening(Fault kill) throws Exception {
    nemesis.rig().awaitListening(kill.service());
    timeRecovery(kill);
  }

  private void timeRecovery(Fault kill) throws Exception {
    times.computeIfAbsent(kill.kind(), none -> new ArrayList<>()).add(timeFlow());
  }

  private String timeFlow() throws Exception {
    long start = System.nanoTime();
    workload.awaitFlow();
    return String.format(Locale.ROOT, "%.1f s", (System.nanoTime() - start) / 1e9);
  }

  /** Every time is listed, since there are too few for a percentile. */
  List<String> summary() {
    return times.keySet().stream().map(this::line).toList();
  }

  private String line(Kind kind) {
    var since = kind == Kind.KILL_REPLICA ? "the kill (target 15 s)" : "being back up (target 5 s)";
    return "Recovery from %s, since %s: %s".formatted(kind, since, times.get(kind));
  }
}
