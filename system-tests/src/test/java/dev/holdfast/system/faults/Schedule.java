package dev.holdfast.system.faults;

import static java.util.function.Predicate.not;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.faults.Fault.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Turns a seed into rounds of faults. */
final class Schedule {
  private static final int STORM_MILLIS = 3_000;

  /** Past a consumer's session and the relay's lock, so that the frozen one wakes up deposed. */
  private static final Duration LONG_FREEZE = Duration.ofSeconds(12);

  private final Random random;
  private final Deck<Kind> mishaps = new Deck<>(Stream.of(Kind.values()).filter(not(Kind::kills)));
  private final Deck<Kind> stormKills = new Deck<>(Stream.of(Kind.values()).filter(Kind::kills));
  private final Deck<Kind> loneKills = new Deck<>(Stream.of(Kind.values()).filter(Kind::kills));
  private final Deck<Service> services = new Deck<>(Stream.of(Service.values()));

  private Schedule(long seed) {
    random = new Random(seed);
  }

  static List<List<Fault>> of(Plan plan) {
    var schedule = new Schedule(plan.seed());
    var rounds = new ArrayList<List<Fault>>();
    for (int left = plan.faults(); left > 0; left -= rounds.getLast().size()) {
      var round = plan.rhythm().get(rounds.size() % plan.rhythm().size());
      rounds.add(schedule.faultsOf(round, plan.stormSize()));
    }
    return rounds;
  }

  private List<Fault> faultsOf(Plan.Round round, int stormSize) {
    if (round == Plan.Round.LONE_KILL) return List.of(fault(loneKills.deal(), 0));
    var faults = new ArrayList<Fault>();
    if (round == Plan.Round.STORM_WITH_KILL) {
      // Late in the storm, or the others would find nothing moving.
      faults.add(fault(stormKills.deal(), random.nextInt(STORM_MILLIS / 2, STORM_MILLIS)));
    }
    while (faults.size() < stormSize)
      faults.add(fault(mishaps.deal(), random.nextInt(STORM_MILLIS)));
    return faults;
  }

  private Fault fault(Kind kind, int afterMillis) {
    var one = List.of(random.nextInt(1, 3));
    List<Integer> replicas =
        switch (kind.reach) {
          case SERVER -> List.of();
          case ONE_REPLICA -> one;
          case ONE_OR_BOTH -> random.nextBoolean() ? one : Rig.REPLICAS;
          case BOTH_REPLICAS -> Rig.REPLICAS;
        };
    boolean deposes = kind == Kind.FREEZE_SERVICE && replicas.size() == 1;
    var lasting = deposes ? LONG_FREEZE : Duration.ofMillis(random.nextInt(500, 3_000));
    return new Fault(kind, services.deal(), replicas, Duration.ofMillis(afterMillis), lasting);
  }

  /** Gives every card its turn before any has a second. */
  private final class Deck<T> {
    private final List<T> cards;
    private int dealt;

    Deck(Stream<T> all) {
      cards = new ArrayList<>(all.toList());
    }

    T deal() {
      if (dealt % cards.size() == 0) Collections.shuffle(cards, random);
      return cards.get(dealt++ % cards.size());
    }
  }
}
