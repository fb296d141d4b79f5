package dev.holdfast.order.gathering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.order.gathering.Gathered.Part;
import dev.holdfast.order.gathering.Gathered.Reason;
import dev.holdfast.platform.Budget;
import dev.holdfast.platform.problem.Problem;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class GathererTest {
  private final CompletableFuture<Boolean> interrupted = new CompletableFuture<>();

  @Test
  void aSourceThatMissesTheBudgetIsInterrupted() {
    assertThat(ask(Duration.ofSeconds(1), budget -> hang()).reason()).isEqualTo(Reason.TIMEOUT);
    assertThat(interrupted).succeedsWithin(Duration.ofMinutes(1));
  }

  @Test
  void whateverEndsACallOnceItsTimeIsUpIsATimeOut() {
    var part =
        ask(
            Duration.ofSeconds(1),
            budget -> {
              while (!budget.isSpent()) LockSupport.parkNanos(1_000_000);
              throw new IllegalStateException("Read timed out");
            });

    assertThat(part.reason()).isEqualTo(Reason.TIMEOUT);
  }

  @Test
  void anEarlyFailureIsBusyOrUnavailable() {
    assertThat(refusedWith(Problem.BUSY)).isEqualTo(Reason.BUSY);
    assertThat(refusedWith(Problem.forbidden("No."))).isEqualTo(Reason.UNAVAILABLE);
  }

  @Test
  void interruptingTheCallerCancelsItsCalls() {
    var caller = Thread.currentThread();

    var part =
        ask(
            Duration.ofMinutes(1),
            budget -> {
              caller.interrupt();
              return hang();
            });

    assertThat(Thread.interrupted()).isTrue();
    assertThat(part.reason()).isEqualTo(Reason.CANCELLED);
    assertThat(interrupted).succeedsWithin(Duration.ofMinutes(1));
  }

  private static Reason refusedWith(Problem problem) {
    Function<Budget, Object> refuse =
        budget -> {
          throw problem.toException();
        };
    return ask(Duration.ofMinutes(1), refuse).reason();
  }

  private static Part ask(Duration time, Function<Budget, Object> answer) {
    var gatherer = new Gatherer(List.of(new Source.Other("only", null)), time, Clock.systemUTC());
    return gatherer.ask((source, budget) -> answer.apply(budget)).parts().getFirst();
  }

  private Object hang() {
    while (!Thread.interrupted()) LockSupport.park();
    return interrupted.complete(true);
  }
}
