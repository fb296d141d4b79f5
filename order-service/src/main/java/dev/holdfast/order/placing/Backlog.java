package dev.holdfast.order.placing;

import dev.holdfast.order.store.Arrivals;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.platform.Worker;
import dev.holdfast.platform.sql.Transactions;
import java.time.Duration;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.stereotype.Component;

/**
 * Looks after the orders that were not decided at once, as none are while Kafka is down: it gives
 * each a row, where the sweeper will find it, and bounds their number.
 */
@Component
@DependsOnDatabaseInitialization
class Backlog extends Worker {
  private static final Duration PAUSE = Duration.ofMillis(250);

  private final Arrivals arrivals;
  private final OrderStore store;
  private final Transactions transactions;
  private final int most;
  private volatile boolean full;

  Backlog(Arrivals arrivals, OrderStore store, Transactions transactions, OrderSettings settings) {
    super("order-backlog");
    this.arrivals = arrivals;
    this.store = store;
    this.transactions = transactions;
    this.most = settings.mostUndecided();
  }

  boolean isFull() {
    return full;
  }

  @Override
  protected void work() throws InterruptedException {
    boolean more = transactions.runBatch(arrivals::unpackOld);
    full = store.hasPending(most);
    if (!more) Thread.sleep(PAUSE);
  }
}
