package dev.holdfast.platform.tally;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Sums by name: what one batch adds, or what all have added. Sums of money may outgrow a long. */
public final class Tally {
  private final Map<String, BigInteger> sums = new HashMap<>();

  /** The names must be few: none may come from a SKU, a customer or the like. */
  public Tally add(String name, long amount) {
    return add(name, BigInteger.valueOf(amount));
  }

  Tally add(String name, BigInteger amount) {
    sums.merge(name, amount, BigInteger::add);
    return this;
  }

  public BigInteger sum(String name) {
    return sums.getOrDefault(name, BigInteger.ZERO);
  }

  public long count(String name) {
    return sum(name).longValueExact();
  }

  /** The counts other than 0 whose names start so, by the rest of the name. */
  public SortedMap<String, Long> countsUnder(String prefix) {
    var counts = new TreeMap<String, Long>();
    for (var name : nonZero().keySet()) {
      if (name.startsWith(prefix)) counts.put(name.substring(prefix.length()), count(name));
    }
    return counts;
  }

  Map<String, BigInteger> nonZero() {
    sums.values().removeIf(BigInteger.ZERO::equals);
    return sums;
  }
}
