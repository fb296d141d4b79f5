package dev.holdfast.system.faults;

import dev.holdfast.launcher.service.Service;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * One thing that goes wrong.
 *
 * @param replicas those of the service that it hits; none if it hits a server itself
 * @param after from the start of its round
 */
record Fault(Kind kind, Service service, List<Integer> replicas, Duration after, Duration lasting) {
  enum Reach {
    SERVER,
    ONE_REPLICA,
    ONE_OR_BOTH,
    BOTH_REPLICAS
  }

  enum Kind {
    KILL_REPLICA(Reach.ONE_REPLICA),
    KILL_SERVICE(Reach.BOTH_REPLICAS),
    KILL_POSTGRES(Reach.SERVER),
    KILL_KAFKA(Reach.SERVER),
    FREEZE_SERVICE(Reach.ONE_OR_BOTH),
    FREEZE_POSTGRES(Reach.SERVER),
    FREEZE_KAFKA(Reach.SERVER),
    CUT_POSTGRES(Reach.ONE_OR_BOTH),
    CUT_KAFKA(Reach.ONE_OR_BOTH),
    DELAY_POSTGRES(Reach.ONE_OR_BOTH),
    DELAY_KAFKA(Reach.ONE_OR_BOTH),
    LOSE_POSTGRES_REPLIES(Reach.ONE_OR_BOTH),
    LOSE_KAFKA_REPLIES(Reach.ONE_OR_BOTH),
    DROP_SLOT(Reach.BOTH_REPLICAS),
    REWIND_OFFSETS(Reach.BOTH_REPLICAS);

    final Reach reach;

    Kind(Reach reach) {
      this.reach = reach;
    }

    boolean kills() {
      return name().startsWith("KILL");
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  @Override
  public String toString() {
    if (replicas.isEmpty()) return kind.toString();
    var victims = replicas.stream().map(service::partName).toList();
    return kind + " (" + String.join(" and ", victims) + ")";
  }
}
