package dev.holdfast.order.store;

import dev.holdfast.order.model.Order;
import dev.holdfast.platform.Worker;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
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

  private final Map<UUID, List<Watch>> watches = new ConcurrentHashMap<>();
  private final OrderStore store;
  private long pauseMillis = LONGEST_PAUSE_MILLIS;

  Waiters(OrderStore store) {
    super("order-waiters");
    this.store = store;
  }

  /** Start watching before the change is submitted, so that a quick answer is not missed. */
  public Watch watch(UUID orderId) {
    var watch = new Watch(orderId);
    watches.merge(
        orderId,
        List.of(watch),
        (others, one) -> Stream.concat(others.stream(), one.stream()).toList());
    return watch;
  }

  /** Returns whether this was news to a waiter. */
  boolean wake(Order settled) {
    boolean news = false;
    for (var watch : watches.getOrDefault(settled.id(), List.of())) news |= watch.offer(settled);
    return news;
  }

  @Override
  protected void work() throws InterruptedException {
    Thread.sleep(pauseMillis);
    var awaited = new HashSet<UUID>();
    watches.forEach(
        (id, list) -> {
          if (list.stream().anyMatch(watch -> watch.waiting)) awaited.add(id);
        });
    boolean found = false;
    if (!awaited.isEmpty()) {
      for (var order : store.findSettled(awaited)) found |= wake(order);
    }
    pauseMillis =
        Math.clamp(
            found ? pauseMillis / 4 : pauseMillis * 2, SHORTEST_PAUSE_MILLIS, LONGEST_PAUSE_MILLIS);
  }

  /** One request's interest in one order. */
  public final class Watch implements AutoCloseable {
    private final UUID orderId;
    private final BlockingQueue<Order> settled = new LinkedBlockingQueue<>();
    private final AtomicInteger newestVersion = new AtomicInteger();
    private volatile boolean waiting;

    private Watch(UUID orderId) {
      this.orderId = orderId;
    }

    private boolean offer(Order order) {
      return newestVersion.getAndAccumulate(order.version(), Math::max) < order.version()
          && settled.add(order);
    }

    /**
     * The order once it has settled at this version or a later one, or as it is when time is up.
     */
    public Order untilSettled(Order order, Duration patience) throws InterruptedException {
      if (order.settled() || patience.isZero()) return order;
      waiting = true;
      long deadline = System.nanoTime() + patience.toNanos();
      while (true) {
        var seen = settled.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (seen == null) return store.get(orderId);
        if (seen.version() >= order.version()) return seen;
      }
    }

    @Override
    public void close() {
      watches.computeIfPresent(
          orderId,
          (id, all) ->
              all.size() == 1 ? null : all.stream().filter(watch -> watch != this).toList());
    }
  }
}
