package dev.holdfast.benchmarks.load;

import java.util.Map;
import java.util.TreeMap;

/**
 * What came of one load. All times are in microseconds.
 *
 * @param units the quantities of the orders that were answered with 201
 * @param errors answers other than a success, {@code INSUFFICIENT_STOCK} and {@code BUSY}
 * @param cpuMicros by process
 */
public record Run(
    long micros,
    long sent,
    long units,
    Map<Integer, Long> statuses,
    long errors,
    long socketErrors,
    long p50,
    long p99,
    Map<String, Long> cpuMicros) {

  public long answered() {
    return statuses.values().stream().mapToLong(Long::longValue).sum();
  }

  public long answered(int status) {
    return statuses.getOrDefault(status, 0L);
  }

  /** A 202 or a 503 decides nothing, so it does not count. */
  public long decided() {
    return answered(200) + answered(201) + answered(409);
  }

  /** A request that was cut off, or answered with 202, may or may not have taken effect. */
  public long inDoubt() {
    return sent - answered() + answered(202);
  }

  public double perSecond() {
    return decided() * 1e6 / micros;
  }

  Run withCpu(Map<String, Long> more) {
    var all = new TreeMap<>(cpuMicros);
    all.putAll(more);
    return new Run(micros, sent, units, statuses, errors, socketErrors, p50, p99, all);
  }
}
