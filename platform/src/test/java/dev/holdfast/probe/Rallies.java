package dev.holdfast.probe;

import dev.holdfast.contracts.CouponEvent.CouponReleased;
import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.StockEvent.StockMoved;
import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.outbox.Outbox;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.tracing.AboutOrder;
import dev.holdfast.platform.web.Direct;
import java.util.List;
import java.util.UUID;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** The shortest saga: a request publishes an event, which the probe hears and answers. */
@RestController
class Rallies {
  // Sets these events apart from those of other tests, which get no answer.
  private static final int VERSION = 7777;

  record Serve(UUID orderId) implements AboutOrder {}

  private final Outbox outbox;
  private final GroupCommit<Serve, UUID> serves;

  Rallies(Outbox outbox, Admission admission, Transactions transactions) {
    this.outbox = outbox;
    this.serves = new GroupCommit<>("serves", admission, transactions, this::publish);
  }

  @Bean
  GroupCommit<Serve, UUID> serves() {
    return serves;
  }

  @PostMapping("/orders/{id}/rally")
  @Direct
  UUID start(@PathVariable UUID id) {
    return serves.submit(new Serve(id));
  }

  @PostMapping("/orders/{id}/bug")
  void fail(@PathVariable UUID id) {
    throw new IllegalStateException("A bug");
  }

  void answer(List<Event> heard) {
    outbox.append(
        heard.stream()
            .filter(event -> event.version() == VERSION)
            .map(event -> new StockMoved(event.orderId(), VERSION))
            .toList());
  }

  private List<Outcome<UUID>> publish(List<Serve> batch) {
    outbox.append(
        batch.stream().map(serve -> new CouponReleased(serve.orderId(), VERSION)).toList());
    return batch.stream().map(serve -> Outcome.done(serve.orderId())).toList();
  }
}
