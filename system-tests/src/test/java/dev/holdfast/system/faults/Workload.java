package dev.holdfast.system.faults;

import java.time.Duration;
import java.util.Collections;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Keeps the shop as busy as it can be, with a steady crowd of shoppers and one merchant. */
final class Workload implements AutoCloseable {
  /** More than one, so that new orders keep coming while others wait out a fault. */
  private static final int SHOPPERS_PER_CONNECTION = 3;

  /** Enough to meet each of four partitions 99 times in 100. */
  private static final int PROBES = 24;

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final History history;
  private final Gateway crowdGateway;
  private final Gateway staffGateway;
  private final Merchant merchant;
  private volatile boolean open = true;

  Workload(Rig rig, Plan plan, History history) throws InterruptedException {
    this.history = history;
    var token = rig.token("storefront", "payments", "warehouse");
    crowdGateway = new Gateway(rig, token, plan.connections(), Duration.ofSeconds(1), history);
    // The merchant and the probes neither queue behind the crowd nor pause for as long.
    staffGateway =
        new Gateway(rig, rig.token("admin"), PROBES + 1, Duration.ofMillis(200), history);
    merchant = new Merchant(staffGateway, history, plan.seed());
    threads.execute(() -> keepAt(merchant::tend));
    var checkout = new Checkout(crowdGateway, history);
    var seeds = new SplittableRandom(plan.seed());
    for (int i = 0; i < plan.connections() * SHOPPERS_PER_CONNECTION; i++) {
      var shopper = new Shopper(checkout, merchant, history, plan.scarcePercent(), seeds.split());
      threads.execute(() -> keepAt(shopper::visit));
    }
  }

  /** For calls that do not queue behind the crowd. */
  Checkout staff() {
    return new Checkout(staffGateway, history);
  }

  Merchant merchant() {
    return merchant;
  }

  /**
   * Places new orders that need all three services, and returns once every one has its 201. A
   * single order would not do: it could pass while half of the partitions are still stuck.
   */
  void awaitFlow() throws InterruptedException, ExecutionException {
    var basket = Basket.ofOne(merchant.staples().getFirst()).with(merchant.evergreen(), null);
    probe(
        () -> {
          for (int attempt = 0; attempt < 10; attempt++) {
            if (staff().place(basket).refusal == null) return;
          }
          throw new IllegalStateException("Orders keep timing out");
        });
  }

  /** Lets nobody else in, and waits until every call has its answer and every event is out. */
  void finish() throws InterruptedException, ExecutionException {
    open = false;
    threads.close();
    // Once inventory has answered a cancel, all that order-service sent before it is in Kafka.
    probe(() -> staff().placeAndCancel(Basket.ofOne(merchant.staples().getFirst())));
  }

  private static void probe(Action probe) throws InterruptedException, ExecutionException {
    Action.together(Collections.nCopies(PROBES, probe));
  }

  @Override
  public void close() {
    open = false;
    threads.shutdownNow();
    crowdGateway.close();
    staffGateway.close();
  }

  private void keepAt(Action work) {
    while (open) attempt(work);
  }

  private void attempt(Action action) {
    try {
      action.run();
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    } catch (Exception surprise) {
      history.violations().add(Rule.ANSWER_IS_POSSIBLE, "a client", surprise);
    }
  }
}
