package dev.holdfast.benchmarks.load;

import java.util.Locale;
import java.util.OptionalDouble;

/** What can be measured, in the order in which it runs: those that fill the database come last. */
public enum Workload {
  COLD(Kind.BESIDE_HOT, 0.5),
  HOT(Kind.SIDE_BY_SIDE, 2),
  FREE(Kind.SIDE_BY_SIDE, 2),
  SPREAD(Kind.SIDE_BY_SIDE, 1.5),
  SOLDOUT(Kind.SIDE_BY_SIDE, 2),
  DROP(Kind.SIDE_BY_SIDE),
  LONE(Kind.SIDE_BY_SIDE),
  PACED(Kind.SIDE_BY_SIDE),
  STRANGERS(Kind.SIDE_BY_SIDE),
  CROWD(Kind.BESIDE_HOT, 0.9),
  CONFIRM(Kind.BESIDE_HOT, 1),
  CANCEL(Kind.BESIDE_HOT, 1),
  CLAIM(Kind.BESIDE_HOT, 1),
  COUPON(Kind.BESIDE_HOT, 0.6),
  LIMIT(Kind.BESIDE_HOT, 0.6),
  WORDY(Kind.BESIDE_HOT),
  BIG(Kind.SIDE_BY_SIDE),
  IDLE(Kind.OTHER),
  OVERLOAD(Kind.BESIDE_HOT, 0.8),
  EXPIRY(Kind.OTHER),
  IMPORT(Kind.OTHER),
  STORED(Kind.BESIDE_HOT, 0.8),
  AUDIT(Kind.OTHER),
  CATALOGUE(Kind.OTHER);

  public enum Kind {
    /** A rate that the peers have too. Holdfast's is held against the best of theirs. */
    SIDE_BY_SIDE,
    /** A rate of Holdfast's, held against its own best rate on {@link #HOT}. */
    BESIDE_HOT,
    /** Figures of Holdfast's that are no rate. */
    OTHER
  }

  private final Kind kind;
  private final double target;

  Workload(Kind kind) {
    this(kind, 0);
  }

  Workload(Kind kind, double target) {
    this.kind = kind;
    this.target = target;
  }

  public Kind kind() {
    return kind;
  }

  /** The least ratio that Holdfast should reach to the rate that it is held against. */
  public OptionalDouble target() {
    return target == 0 ? OptionalDouble.empty() : OptionalDouble.of(target);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
