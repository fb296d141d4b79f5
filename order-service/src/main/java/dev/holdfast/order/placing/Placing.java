package dev.holdfast.order.placing;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.holdfast.order.model.Order;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.order.store.Waiters;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.tracing.Trace;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

/**
 * Takes a new order past the sold-out check, into the database and through the saga. The steps are
 * chained, so that the request's thread is woken once.
 */
@Service
class Placing {
  private final SoldOut soldOut;
  private final GroupCommit<Placement, UUID> placements;
  private final Waiters waiters;
  private final OrderStore store;

  Placing(
      SoldOut soldOut, GroupCommit<Placement, UUID> placements, Waiters waiters, OrderStore store) {
    this.soldOut = soldOut;
    this.placements = placements;
    this.waiters = waiters;
    this.store = store;
  }

  /** The order that the key stands for, once it is decided or time is up. */
  CompletableFuture<Order> place(IdempotencyKey key, Order pending, Duration patience) {
    return soldOut
        .screen(pending)
        .thenCompose(Trace.continuing(order -> commit(new Placement(key, order), patience)));
  }

  private CompletableFuture<Order> commit(Placement placement, Duration patience) {
    var order = placement.order();
    return placements
        .enqueue(placement)
        .thenCompose(
            outcome -> {
              var id = outcome.orThrow();
              if (!id.equals(order.id())) return earlier(id, patience);
              if (order.settled()) return completedFuture(order);
              return waiters.whenSettled(order, patience).thenApply(soldOut::learnFrom);
            });
  }

  /** The order that an earlier request with the same key made. */
  private CompletableFuture<Order> earlier(UUID id, Duration patience) {
    return supplyAsync(() -> store.get(id), Thread::startVirtualThread)
        .thenCompose(
            order ->
                order.stage().everReserved()
                    ? completedFuture(order)
                    : waiters.whenSettled(order, patience));
  }
}
