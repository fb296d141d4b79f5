package dev.holdfast.benchmarks.report;

import static dev.holdfast.benchmarks.contender.Contender.CONDITIONAL;
import static dev.holdfast.benchmarks.contender.Contender.DBOS;
import static dev.holdfast.benchmarks.contender.Contender.HOLDFAST;
import static dev.holdfast.benchmarks.contender.Contender.REDIS_LUA;
import static dev.holdfast.benchmarks.contender.Contender.REDIS_LUA_LEAN;
import static dev.holdfast.benchmarks.load.Workload.CROWD;
import static dev.holdfast.benchmarks.load.Workload.HOT;
import static dev.holdfast.benchmarks.load.Workload.LONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.holdfast.benchmarks.contender.Contender;
import dev.holdfast.benchmarks.load.Run;
import dev.holdfast.benchmarks.load.Workload;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TargetsTest {
  @Test
  void theTargetGoesByTheBestStockPeerAndTheLeanOneIsShownBesideIt() {
    var rates =
        List.of(
            rate(HOT, 256, HOLDFAST, 800, 9_000),
            rate(HOT, 256, CONDITIONAL, 100, 50_000),
            rate(HOT, 256, REDIS_LUA, 400, 8_000),
            rate(HOT, 256, REDIS_LUA_LEAN, 500, 7_000),
            rate(HOT, 16, REDIS_LUA, 700, 1_000));

    assertThat(Targets.judge(rates))
        .extracting(Finding::measured, Finding::target, Finding::verdict)
        .containsExactly(
            tuple("2.00× (800/s beside 400/s)", "at least 2.0×", "met"),
            tuple("9.0 ms", "within 8.0 ms", "MISSED"),
            tuple("1.60× (800/s beside 500/s)", "", ""));
  }

  @Test
  void aCrowdIsHeldAgainstHoldfastsBestRateOnHot() {
    var rates =
        List.of(
            rate(HOT, 16, HOLDFAST, 300, 0),
            rate(HOT, 256, HOLDFAST, 800, 0),
            rate(CROWD, 2048, HOLDFAST, 600, 0));

    assertThat(Targets.judge(rates))
        .extracting(Finding::measured, Finding::verdict)
        .containsExactly(tuple("0.75× (600/s beside 800/s)", "MISSED"));
  }

  @Test
  void aLoneOrderIsHeldAgainstTheOtherSaga() {
    var rates =
        List.of(
            rate(LONE, 1, HOLDFAST, 100, 10_000),
            rate(LONE, 1, CONDITIONAL, 500, 2_000),
            rate(LONE, 1, DBOS, 80, 12_500));

    assertThat(Targets.judge(rates))
        .extracting(Finding::measured, Finding::target, Finding::verdict)
        .containsExactly(tuple("10.0 ms", "within 12.5 ms", "met"));
  }

  private static Rate rate(
      Workload workload, int connections, Contender contender, long orders, long latency) {
    var run =
        new Run(1_000_000, orders, orders, Map.of(201, orders), 0, 0, latency, latency, Map.of());
    return new Rate(workload, connections, contender, List.of(run));
  }
}
