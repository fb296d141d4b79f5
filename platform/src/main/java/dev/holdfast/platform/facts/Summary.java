package dev.holdfast.platform.facts;

import org.jspecify.annotations.Nullable;

/** How one service is doing: its part of the overview. */
public record Summary<T>(Relay relay, Consumer consumer, long deadLetters, T totals) {
  /**
   * The relay, whichever replica runs it.
   *
   * @param heartbeatAgeMillis how long ago the latest heartbeat to get through was written. Kafka
   *     has every event that is older. Null before the first.
   */
  public record Relay(boolean up, @Nullable Long heartbeatAgeMillis) {}

  /**
   * The service's consumers.
   *
   * @param up whether the one on the instance that answered is running
   * @param lag how many events have waited in Kafka for over 3 s. Null if Kafka did not answer.
   */
  public record Consumer(boolean up, @Nullable Long lag) {}
}
