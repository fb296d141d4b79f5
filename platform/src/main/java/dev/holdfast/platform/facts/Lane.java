package dev.holdfast.platform.facts;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one service knows of one order: its part of the timeline.
 *
 * @param state null if the service has not heard of the order
 * @param steps what it did about the order, oldest first
 * @param awaiting the services whose answer it is waiting for
 */
public record Lane<S>(@Nullable S state, List<Entry> steps, List<String> awaiting) {
  /**
   * One step.
   *
   * @param version the order's version that the step belongs to
   */
  public record Entry(String kind, int version, Instant at) {}

  public static <S> Lane<S> of(S state, List<Entry> steps) {
    return new Lane<>(state, steps, List.of());
  }

  public static <S> Lane<S> empty() {
    return new Lane<>(null, List.of(), List.of());
  }
}
