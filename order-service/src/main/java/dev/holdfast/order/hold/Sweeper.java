package dev.holdfast.order.hold;

import dev.holdfast.order.store.Orders;
import dev.holdfast.platform.Worker;
import dev.holdfast.platform.sql.Transactions;
import java.time.Duration;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.stereotype.Component;

/** Visits the orders whose time has come, by batch and through an index. Every replica runs one. */
@Component
@DependsOnDatabaseInitialization
class Sweeper extends Worker {
  private static final int BATCH = 500;
  private static final Duration PAUSE = Duration.ofMillis(250);

  private final Orders orders;
  private final Transactions transactions;

  Sweeper(Orders orders, Transactions transactions) {
    super("order-sweeper");
    this.orders = orders;
    this.transactions = transactions;
  }

  @Override
  protected void work() throws InterruptedException {
    boolean more = transactions.runBatch(() -> orders.changeDue(BATCH, HoldDecider::sweep));
    if (!more) Thread.sleep(PAUSE);
  }
}
