package dev.holdfast.platform.problem;

import java.util.function.Function;

/** What became of one entry of a batch. A refusal is a value, so that it fails no neighbour. */
public sealed interface Outcome<T> {
  record Done<T>(T value) implements Outcome<T> {}

  record Refused<T>(Problem problem) implements Outcome<T> {}

  static <T> Outcome<T> done(T value) {
    return new Done<>(value);
  }

  static <T> Outcome<T> refused(Problem problem) {
    return new Refused<>(problem);
  }

  default <U> Outcome<U> map(Function<T, U> mapper) {
    return switch (this) {
      case Done<T>(T value) -> done(mapper.apply(value));
      case Refused<T>(Problem problem) -> refused(problem);
    };
  }

  default T orThrow() {
    return switch (this) {
      case Done<T>(T value) -> value;
      case Refused<T>(Problem problem) -> throw problem.toException();
    };
  }
}
