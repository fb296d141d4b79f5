package dev.holdfast.order.fulfilment;

import dev.holdfast.order.fulfilment.FulfilmentDecider.ReturnIds;
import dev.holdfast.order.store.Change;
import dev.holdfast.order.store.Orders;
import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.idempotency.IdempotencyKeys;
import dev.holdfast.platform.idempotency.Keyed;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.tracing.AboutOrder;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * A return on its way into the database. Its outcome is the ids of the return that its key stands
 * for.
 */
record ReturnCommand(
    IdempotencyKey key, UUID orderId, FulfilmentDecider.Request request, ReturnIds ids)
    implements Keyed, AboutOrder {

  private Change change() {
    return new Change(
        orderId, (order, now) -> FulfilmentDecider.takeReturn(order, request, ids, now));
  }

  @Configuration(proxyBeanMethods = false)
  static class Queue {
    @Bean
    GroupCommit<ReturnCommand, ReturnIds> returns(
        Admission admission, Transactions transactions, IdempotencyKeys keys, Orders orders) {
      return new GroupCommit<>(
          "order-returns",
          admission,
          transactions,
          batch ->
              keys.once(
                  batch,
                  ReturnIds.class,
                  fresh -> {
                    var outcomes =
                        orders.change(fresh.stream().map(ReturnCommand::change).toList());
                    return IntStream.range(0, fresh.size())
                        .mapToObj(i -> outcomes.get(i).map(order -> fresh.get(i).ids()))
                        .toList();
                  }));
    }
  }
}
