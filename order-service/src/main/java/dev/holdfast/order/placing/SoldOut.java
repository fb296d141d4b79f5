package dev.holdfast.order.placing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.remote.Remote;
import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.commit.BatchQueue;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.security.ServiceTokens;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Refuses an order for a sold-out product without a saga. Nothing is refused from memory: what was
 * refused lately is only a hint to ask inventory, in a read that starts after the request arrived
 * and that all the requests waiting then share. In any doubt, the order goes on to the saga.
 */
@Component
class SoldOut extends BatchQueue<Order, Order> {
  // So that a whole batch stays within the 1 MB of a request. Longer orders take the saga.
  private static final int MOST_LINES = 4;
  private static final Duration TIME_LIMIT = Duration.ofMillis(500);

  private record Basket(List<Item> lines, List<String> customerIds) {}

  private record StockCheck(List<Basket> baskets) {}

  private record Shortages(List<@Nullable String> shortSkus) {}

  private final GroupCommit<Placement, UUID> placements;
  private final Remote inventory;
  private final Cache<String, Boolean> refusedLately =
      Caffeine.newBuilder().maximumSize(10_000).build();

  SoldOut(
      Admission admission,
      GroupCommit<Placement, UUID> placements,
      ServiceTokens tokens,
      @Value("${holdfast.inventory.url:}") String url) {
    super("order-sold-out", admission);
    this.placements = placements;
    this.inventory = new Remote("stock-checks", url, tokens, TIME_LIMIT, BATCHES_AT_ONCE);
  }

  /** Takes note of the saga's decision, and passes it on. */
  Order learnFrom(Order decided) {
    var sku = decided.stage().sku();
    if (decided.stage().reason() == Rejection.INSUFFICIENT_STOCK
        && sku != null
        && inventory.isConfigured()) {
      refusedLately.put(sku, true);
    }
    return decided;
  }

  /** The order as it is, or refused and settled if inventory says that it would be. */
  CompletableFuture<Order> screen(Order pending) {
    var lines = pending.bill().lines();
    if (lines.size() <= MOST_LINES) {
      for (var line : lines) {
        if (refusedLately.getIfPresent(line.sku()) != null)
          return enqueue(pending).thenApply(Outcome::orThrow);
      }
    }
    return CompletableFuture.completedFuture(pending);
  }

  @Override
  protected void serve(List<Entry<Order, Order>> batch) {
    var byBasket = new LinkedHashMap<List<Item>, List<Entry<Order, Order>>>();
    for (var entry : batch) {
      byBasket.computeIfAbsent(entry.command().items(), lines -> new ArrayList<>()).add(entry);
    }
    var baskets = new ArrayList<Basket>();
    byBasket.forEach(
        (lines, entries) ->
            baskets.add(
                new Basket(
                    lines,
                    entries.stream().map(entry -> entry.command().terms().customerId()).toList())));
    var shortSkus = ask(baskets, batch.size()).iterator();
    for (var entries : byBasket.values()) {
      for (var entry : entries) {
        entry.outcome().complete(Outcome.done(judge(entry.command(), shortSkus.next())));
      }
    }
    placements.hurry();
  }

  private List<@Nullable String> ask(List<Basket> baskets, int orders) {
    try {
      return inventory.post("/stock-checks", new StockCheck(baskets), Shortages.class).shortSkus();
    } catch (RuntimeException inDoubt) {
      return Collections.nCopies(orders, null);
    }
  }

  private Order judge(Order pending, @Nullable String shortSku) {
    if (shortSku != null) return pending.rejected(Rejection.INSUFFICIENT_STOCK, shortSku);
    pending.bill().lines().forEach(line -> refusedLately.invalidate(line.sku()));
    return pending;
  }
}
