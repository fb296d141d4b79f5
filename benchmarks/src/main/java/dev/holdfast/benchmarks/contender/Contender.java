package dev.holdfast.benchmarks.contender;

import java.util.Locale;

/** A system that takes orders: Holdfast, or one of its peers. */
public enum Contender {
  HOLDFAST,
  REDIS_LUA,
  /** Tells how much of a gap to {@link #REDIS_LUA} is only Holdfast's leaner HTTP front. */
  REDIS_LUA_LEAN,
  CONDITIONAL,
  DBOS,
  PESSIMISTIC,
  REDIS_LOCK;

  /** Whether it is one of the five that run on Spring MVC, as a team would deploy them. */
  public boolean isStockPeer() {
    return this != HOLDFAST && this != REDIS_LUA_LEAN;
  }

  public boolean needsRedis() {
    return this == REDIS_LUA || this == REDIS_LUA_LEAN || this == REDIS_LOCK;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
