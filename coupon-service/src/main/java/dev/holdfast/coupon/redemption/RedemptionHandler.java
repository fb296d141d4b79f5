package dev.holdfast.coupon.redemption;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.coupon.issued.BookReader;
import dev.holdfast.coupon.issued.BookWriter;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.events.EventHandler;
import dev.holdfast.platform.outbox.Outbox;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Locks and loads, decides, and writes, once for each batch of the saga's events. */
@Component
class RedemptionHandler implements EventHandler {
  private final RedemptionStore redemptions;
  private final BookReader reader;
  private final BookWriter writer;
  private final Outbox outbox;

  RedemptionHandler(
      RedemptionStore redemptions, BookReader reader, BookWriter writer, Outbox outbox) {
    this.redemptions = redemptions;
    this.reader = reader;
    this.writer = writer;
    this.outbox = outbox;
  }

  @Override
  public Set<EventType> types() {
    return Set.of(
        EventType.STOCK_RESERVED,
        EventType.ORDER_CANCELLED,
        EventType.ORDER_EXPIRED,
        EventType.ORDER_REJECTED);
  }

  @Override
  public boolean concerns(Event event) {
    return RedemptionDecider.concerns(event);
  }

  @Override
  public void handle(List<Event> batch) {
    var known = redemptions.lock(batch.stream().map(Event::orderId).toList());
    var book = reader.lock(RedemptionDecider.demand(known, batch));
    var decision = RedemptionDecider.decide(book, known, batch, Ids::next);
    redemptions.write(known, decision.redemptions());
    writer.write(book, decision.book());
    outbox.append(decision.events());
  }
}
