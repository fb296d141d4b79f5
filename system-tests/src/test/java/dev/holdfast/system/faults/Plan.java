package dev.holdfast.system.faults;

import static dev.holdfast.system.faults.Plan.Round.LONE_KILL;
import static dev.holdfast.system.faults.Plan.Round.STORM;
import static dev.holdfast.system.faults.Plan.Round.STORM_WITH_KILL;

import java.util.List;

/**
 * The size and shape of a run. It has at least this many faults and orders.
 *
 * @param connections how many requests are under way at once
 * @param scarcePercent the share of baskets with a product that sells out
 * @param stormSize how many faults overlap in a storm
 * @param rhythm the rounds, repeated until there are enough faults
 */
record Plan(
    long seed,
    int faults,
    int orders,
    int connections,
    int scarcePercent,
    int stormSize,
    List<Round> rhythm) {
  enum Round {
    STORM,
    STORM_WITH_KILL,
    /** Nothing else goes wrong, so that the recovery can be timed. */
    LONE_KILL
  }

  /** Four rounds, which between them have every kind of fault, whatever the seed. */
  static final Plan SHORT = new Plan(1, 16, 2_500, 64, 20, 4, List.of(STORM_WITH_KILL));

  /** A restart is by far the dearest fault, so about one in ten is a kill. */
  static final Plan LONG =
      new Plan(
          System.currentTimeMillis(),
          200,
          500_000,
          512,
          75,
          5,
          List.of(LONE_KILL, STORM, STORM, STORM_WITH_KILL, STORM));

  /** Each kind of kill twice, under a load that leaves no long queue to work off. */
  static final Plan RECOVERY = new Plan(1, 8, 4_000, 16, 20, 1, List.of(LONE_KILL));

  /** With whatever {@code -Dfaults.seed} and its like say instead. */
  Plan asConfigured() {
    return new Plan(
        setting("faults.seed", seed),
        Math.toIntExact(setting("faults.count", faults)),
        Math.toIntExact(setting("faults.orders", orders)),
        Math.toIntExact(setting("faults.connections", connections)),
        Math.toIntExact(setting("faults.scarce", scarcePercent)),
        stormSize,
        rhythm);
  }

  /** Unlike {@link Long#getLong}, it does not pass over a typo. */
  private static long setting(String name, long usual) {
    var given = System.getProperty(name, Long.toString(usual));
    if (given.matches("\\d{1,18}")) return Long.parseLong(given);
    throw new IllegalArgumentException("-D" + name + " must be a whole number, not " + given);
  }
}
