package dev.holdfast.order.gathering;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.holdfast.order.gathering.Gathered.Part;
import dev.holdfast.order.gathering.Gathered.Reason;
import dev.holdfast.platform.Budget;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import io.github.resilience4j.bulkhead.BulkheadFullException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;

/** Asks all sources at once, and gives up on those that have not answered when time is up. */
record Gatherer(List<Source> sources, Duration time, Clock clock) {
  // A source that gives up by itself keeps its connection, which an interrupt would close.
  private static final double SHARE_OF_A_SOURCE = 0.9;

  private record Call(String source, Future<Part> answer) {}

  Gathered ask(BiFunction<Source, Budget, Object> question) {
    var budget = Budget.of(time);
    var share = budget.share(SHARE_OF_A_SOURCE);
    var calls = sources.stream().map(source -> start(source, question, share)).toList();
    return new Gathered(calls.stream().map(call -> await(call, budget)).toList());
  }

  private Call start(Source source, BiFunction<Source, Budget, Object> question, Budget budget) {
    var answer =
        new FutureTask<>(
            () -> {
              try {
                return Part.success(source.name(), question.apply(source, budget), clock.instant());
              } catch (RuntimeException failure) {
                // Several time limits end at about the same moment, each with its own exception.
                var reason = budget.isSpent() ? Reason.TIMEOUT : reasonOf(failure);
                return Part.failed(source.name(), reason, clock.instant());
              }
            });
    Thread.ofVirtual().name("gather-" + source.name()).start(answer);
    return new Call(source.name(), answer);
  }

  /** An answer that is already there is taken, even if time is up or this thread is interrupted. */
  private Part await(Call call, Budget budget) {
    try {
      return call.answer().get(budget.millisLeft(), MILLISECONDS);
    } catch (TimeoutException late) {
      return abandon(call, Reason.TIMEOUT);
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      return abandon(call, Reason.CANCELLED);
    } catch (ExecutionException error) {
      throw new IllegalStateException(error);
    }
  }

  /** Interrupting a virtual thread ends any wait of its, and closes a socket that it waits on. */
  private Part abandon(Call call, Reason reason) {
    call.answer().cancel(true);
    return Part.failed(call.source(), reason, clock.instant());
  }

  private static Reason reasonOf(RuntimeException failure) {
    boolean busy =
        failure instanceof BulkheadFullException
            || (failure instanceof ProblemException refusal
                && refusal.problem().code().equals(Problem.BUSY.code()));
    return busy ? Reason.BUSY : Reason.UNAVAILABLE;
  }
}
