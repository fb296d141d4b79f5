package dev.holdfast.order.placing;

import dev.holdfast.order.model.Order;
import dev.holdfast.order.store.Orders;
import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.idempotency.IdempotencyKeys;
import dev.holdfast.platform.idempotency.Keyed;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.tracing.AboutOrder;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * A new order on its way into the database. Its outcome is the id of the order that its key stands
 * for.
 */
record Placement(IdempotencyKey key, Order order) implements Keyed, AboutOrder {
  @Override
  public UUID orderId() {
    return order.id();
  }

  @Configuration(proxyBeanMethods = false)
  static class Queue {
    @Bean
    GroupCommit<Placement, UUID> placements(
        Admission admission,
        Transactions transactions,
        IdempotencyKeys keys,
        Orders orders,
        Backlog backlog) {
      return new GroupCommit<>(
          "order-placements",
          admission,
          transactions,
          batch -> keys.once(batch, UUID.class, fresh -> place(fresh, orders, backlog)));
    }

    /** The bound applies here, behind the keys, so that a repeat still finds its order. */
    private static List<Outcome<UUID>> place(
        List<Placement> fresh, Orders orders, Backlog backlog) {
      if (backlog.isFull()) return Collections.nCopies(fresh.size(), Outcome.refused(Problem.BUSY));
      orders.place(fresh.stream().map(Placement::order).toList());
      return fresh.stream().map(placement -> Outcome.done(placement.order().id())).toList();
    }
  }
}
