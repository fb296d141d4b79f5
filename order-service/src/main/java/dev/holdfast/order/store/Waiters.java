package dev.holdfast.order.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.holdfast.contracts.Event;
import dev.holdfast.order.model.Order;
import dev.holdfast.platform.Worker;
import dev.holdfast.platform.problem.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * Wakes the requests that wait for an order to settle. The transaction that settles it does so at
 * once. For orders that another replica settles, this loop reads them all with one query: often
 * while that finds some, and seldom while it does not.
 */
@Component
public class Waiters extends Worker {
  private static final long SHORTEST_PAUSE_MILLIS = 5;
  private static final long LONGEST_PAUSE_MILLIS = 160;
  private static final long BETWEEN_DEADLINE_CHECKS_MILLIS = 50;

  private record Waiter(Order known, long deadline, CompletableFuture<Order> answer) {}

  private final Map<UUID, List<Waiter>> waiters = new ConcurrentHashMap<>();
  private final OrderStore store;
  private long pauseMillis = LONGEST_PAUSE_MILLIS;

  Waiters(OrderStore store) {
    super("order-waiters");
    this.store = store;
  }

  /** The order once it has settled at this version or a later one, or as it is when time is up. */
  public CompletableFuture<Order> whenSettled(Order order, Duration patience) {
    if (order.settled() || patience.isZero()) return completedFuture(order);
    var waiter =
        new Waiter(order, System.nanoTime() + patience.toNanos(), new CompletableFuture<>());
    waiters.merge(
        order.id(),
        List.of(waiter),
        (others, one) -> Stream.concat(others.stream(), one.stream()).toList());
    return waiter.answer();
  }

  /** Blocks until a queued change has committed and settled, and throws its refusal. */
  public Order awaitSettled(CompletableFuture<Outcome<Order>> change, Duration patience) {
    return change.thenCompose(outcome -> whenSettled(outcome.orThrow(), patience)).join();
  }

  /** The order as it was placed, if a request here is still waiting with that. */
  @Nullable Order asPlaced(UUID id) {
    var waiting = waiters.get(id);
    var known = waiting == null ? null : waiting.getFirst().known();
    return known != null && known.version() == Event.FIRST_VERSION ? known : null;
  }

  /** Returns whether anyone was waiting for this. */
  boolean wake(Order settled) {
    var woken = remove(settled.id(), waiter -> waiter.known().version() <= settled.version());
    woken.forEach(waiter -> waiter.answer().complete(settled));
    return !woken.isEmpty();
  }

  @Override
  protected void work() throws InterruptedException {
    Thread.sleep(pauseMillis);
    boolean found = false;
    if (!waiters.isEmpty()) {
      for (var order : store.findSettled(List.copyOf(waiters.keySet()))) found |= wake(order);
    }
    pauseMillis =
        Math.clamp(
            found ? pauseMillis / 4 : pauseMillis * 2, SHORTEST_PAUSE_MILLIS, LONGEST_PAUSE_MILLIS);
  }

  /**
   * A loop of its own, so that a stalled query prolongs no wait. A timer for each would cost more.
   */
  @Bean
  Worker deadlines() {
    return new Worker("order-deadlines") {
      @Override
      protected void work() throws InterruptedException {
        Thread.sleep(BETWEEN_DEADLINE_CHECKS_MILLIS);
        endOverdueWaits();
      }
    };
  }

  private void endOverdueWaits() {
    long now = System.nanoTime();
    for (var id : waiters.keySet()) {
      for (var waiter : remove(id, one -> now - one.deadline() >= 0)) {
        waiter.answer().completeAsync(() -> store.get(id), Thread::startVirtualThread);
      }
    }
  }

  private List<Waiter> remove(UUID id, Predicate<Waiter> which) {
    var removed = new ArrayList<Waiter>(1);
    waiters.computeIfPresent(
        id,
        (key, all) -> {
          var kept = new ArrayList<Waiter>(0);
          for (var waiter : all) (which.test(waiter) ? removed : kept).add(waiter);
          return kept.isEmpty() ? null : kept;
        });
    return removed;
  }
}
