package dev.holdfast.benchmarks.report;

import static dev.holdfast.benchmarks.contender.Contender.DBOS;
import static dev.holdfast.benchmarks.contender.Contender.HOLDFAST;
import static dev.holdfast.benchmarks.contender.Contender.REDIS_LUA_LEAN;
import static dev.holdfast.benchmarks.report.Finding.decimal;
import static java.util.Comparator.comparingDouble;

import dev.holdfast.benchmarks.contender.Contender;
import dev.holdfast.benchmarks.load.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/** Holds each of Holdfast's rates against the one that its target names, if that was measured. */
final class Targets {
  private final List<Rate> rates;
  private final List<Finding> findings = new ArrayList<>();

  private Targets(List<Rate> rates) {
    this.rates = rates;
  }

  static List<Finding> judge(List<Rate> rates) {
    var targets = new Targets(rates);
    rates.stream().filter(rate -> rate.contender() == HOLDFAST).forEach(targets::judge);
    return targets.findings;
  }

  private void judge(Rate own) {
    var target = own.workload().target();
    if (own.workload().kind() == Workload.Kind.BESIDE_HOT) {
      best(rate -> rate.contender() == HOLDFAST && rate.workload() == Workload.HOT)
          .ifPresent(hot -> compare(own, hot, "its rate on hot", target));
    } else if (own.workload() == Workload.LONE) {
      rival(own, DBOS::equals).ifPresent(saga -> compareP50(own, saga));
    } else if (target.isPresent()) {
      var bestPeer = rival(own, Contender::isStockPeer);
      bestPeer.ifPresent(peer -> compare(own, peer, "the best peer, " + peer.contender(), target));
      if (own.workload() == Workload.HOT) bestPeer.ifPresent(peer -> compareP99(own, peer));
      rival(own, REDIS_LUA_LEAN::equals)
          .ifPresent(lean -> compare(own, lean, REDIS_LUA_LEAN.toString(), OptionalDouble.empty()));
    }
  }

  private void compare(Rate own, Rate other, String otherName, OptionalDouble target) {
    double ratio = own.perSecond() / other.perSecond();
    var what = own.heading() + ", beside " + otherName;
    var measured =
        "%s× (%s/s beside %s/s)"
            .formatted(
                decimal(ratio, 2), decimal(own.perSecond(), 0), decimal(other.perSecond(), 0));
    if (target.isEmpty()) {
      findings.add(Finding.of(what, measured));
    } else {
      double least = target.getAsDouble();
      findings.add(Finding.of(what, measured, "at least " + least + "×", ratio >= least));
    }
  }

  private void compareP50(Rate own, Rate other) {
    var what = own.heading() + ", p50 beside " + other.contender();
    boolean met = own.median().p50() <= other.median().p50();
    findings.add(Finding.of(what, own.p50(), "within " + other.p50(), met));
  }

  private void compareP99(Rate own, Rate other) {
    var what = own.heading() + ", p99 beside " + other.contender();
    boolean met = own.median().p99() <= other.median().p99();
    findings.add(Finding.of(what, own.p99(), "within " + other.p99(), met));
  }

  private Optional<Rate> rival(Rate own, Predicate<Contender> among) {
    return best(rate -> rate.heading().equals(own.heading()) && among.test(rate.contender()));
  }

  private Optional<Rate> best(Predicate<Rate> among) {
    return rates.stream().filter(among).max(comparingDouble(Rate::perSecond));
  }
}
