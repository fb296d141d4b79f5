package dev.holdfast.order.gathering;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.holdfast.order.gathering.Gathered.Part;
import dev.holdfast.order.gathering.Gathered.Reason;
import dev.holdfast.platform.Budget;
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
              var facts = question.apply(source, budget);
              return Part.success(source.name(), facts, clock.instant());
            });
    Thread.ofVirtual().name("gather-" + source.name()).start(answer);
    return new Call(source.name(), answer);
  }

  /** An answer that is already there is taken, even if time is up or this thread is interrupted. */
  private Part await(Call call, Budget budget) {
    Reason reason;
    try {
      return call.answer().get(budget.millisLeft(), MILLISECONDS);
    } catch (ExecutionException failed) {
      reason = reasonOf(failed);
    } catch (TimeoutException late) {
      reason = Reason.TIMEOUT;
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      reason = Reason.CANCELLED;
    }
    // Interrupting a virtual thread ends any wait of its, and closes a socket that it waits on.
    call.answer().cancel(true);
    return Part.failed(call.source(), reason, clock.instant());
  }

  private static Reason reasonOf(ExecutionException failed) {
    if (failed.getCause() instanceof BulkheadFullException) return Reason.BUSY;
    if (!(failed.getCause() instanceof ProblemException refusal)) return Reason.UNAVAILABLE;
    return switch (refusal.problem().code()) {
      case "TIMEOUT" -> Reason.TIMEOUT;
      case "BUSY" -> Reason.BUSY;
      default -> Reason.UNAVAILABLE;
    };
  }
}
