package dev.holdfast.inventory.reservation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.holdfast.contracts.CouponEvent.CouponRejected;
import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.contracts.OrderEvent.OrderCancelled;
import dev.holdfast.contracts.OrderEvent.OrderExpired;
import dev.holdfast.contracts.OrderEvent.OrderPlaced;
import dev.holdfast.contracts.OrderEvent.OrderRejected;
import dev.holdfast.contracts.OrderEvent.OrderReturned;
import dev.holdfast.contracts.OrderEvent.OrderShipped;
import dev.holdfast.contracts.OrderFacts;
import dev.holdfast.contracts.OrderLine;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.contracts.StockEvent;
import dev.holdfast.contracts.StockEvent.StockMoved;
import dev.holdfast.contracts.StockEvent.StockRejected;
import dev.holdfast.contracts.StockEvent.StockReleased;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.inventory.reservation.Reservation.Line;
import dev.holdfast.inventory.reservation.Reservation.Status;
import dev.holdfast.inventory.reservation.Reservation.Step;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Inventory's part in the saga. Events may come late, twice or out of order. */
public final class ReservationDecider {
  static final Set<EventType> TYPES =
      Set.of(
          EventType.ORDER_PLACED,
          EventType.COUPON_REJECTED,
          EventType.ORDER_CANCELLED,
          EventType.ORDER_EXPIRED,
          EventType.ORDER_REJECTED,
          EventType.ORDER_SHIPPED,
          EventType.ORDER_RETURNED);

  private final Draft draft;
  private final Instant now;
  private final List<StockEvent> answers = new ArrayList<>();

  private ReservationDecider(Snapshot snapshot, Instant now) {
    this.draft = new Draft(snapshot);
    this.now = now;
  }

  /** Whether {@link #decide} would do anything with an event. */
  public static boolean concerns(Event event) {
    return event instanceof OrderRejected rejected
        ? rejected.undo()
        : TYPES.contains(EventType.of(event));
  }

  /**
   * Decides each event in turn, so earlier orders win. It changes nothing in the snapshot.
   *
   * @throws IllegalArgumentException for an event that no order can have sent, such as the shipment
   *     of one that was never reserved
   */
  public static Decision decide(Snapshot snapshot, List<? extends Event> batch, Instant now) {
    var decider = new ReservationDecider(snapshot, now);
    batch.forEach(decider::apply);
    return decider.draft.finish(decider.answers);
  }

  private void apply(Event event) {
    switch (event) {
      case OrderPlaced order -> place(order);
      case CouponRejected coupon -> releaseFor(coupon);
      case OrderCancelled(var order) -> undo(order);
      case OrderExpired(var order) -> undo(order);
      case OrderRejected rejected when rejected.undo() -> undo(rejected.order());
      case OrderShipped(var order) -> fulfil(order, Step.Kind.SHIPPED);
      case OrderReturned returned -> fulfil(returned.order(), Step.Kind.RETURNED);
      default -> {}
    }
  }

  /** Any row at all means that the order has had its answer, or was undone before it came. */
  private void place(OrderPlaced order) {
    if (draft.reservation(order.orderId()) != null) return;
    Refusal.of(Wish.of(order), draft)
        .ifPresentOrElse(no -> refuse(order, no), () -> reserve(order));
  }

  private void reserve(OrderPlaced order) {
    var lines = new ArrayList<Line>();
    var priced = new ArrayList<PricedItem>();
    for (var item : order.lines()) {
      var product = draft.product(item.sku());
      stockOf(order.orderId()).reserve(item.sku(), item.quantity());
      lines.add(Line.holding(item.sku(), item.quantity(), item.quantity()));
      priced.add(
          new PricedItem(
              item.sku(), product.name(), product.brand(), item.quantity(), product.price()));
    }
    var blank = Reservation.blank(order.orderId(), order.customerId());
    draft.save(blank.after(step(Step.Kind.RESERVED, order.version()), lines, null));
    answers.add(
        new StockReserved(
            order.orderId(),
            order.version(),
            order.customerId(),
            draft.product(priced.getFirst().sku()).currency(),
            priced,
            order.couponId(),
            order.couponCode(),
            order.createdAt()));
  }

  private void refuse(OrderPlaced order, Refusal refusal) {
    var lines = order.lines().stream().map(item -> Line.holding(item.sku(), item.quantity(), 0));
    var blank = Reservation.blank(order.orderId(), order.customerId());
    draft.save(
        blank.after(step(Step.Kind.REJECTED, order.version()), lines.toList(), refusal.reason()));
    answers.add(
        new StockRejected(order.orderId(), order.version(), refusal.reason(), refusal.sku()));
  }

  private void releaseFor(CouponRejected coupon) {
    var row = granted(coupon.orderId());
    if (row.status() == Status.RESERVED) {
      row = release(row, row.lines(), row.version(), coupon.reason());
    }
    answerReleased(row);
  }

  private void undo(OrderFacts order) {
    var row = draft.reservation(order.orderId());
    if (row == null) {
      // The undo came first. Its marker is what will refuse the order.
      var lines = order.lines().stream().map(line -> Line.holding(line.sku(), line.quantity(), 0));
      var blank = Reservation.blank(order.orderId(), order.customerId());
      row = release(blank, lines.toList(), order.version(), null);
    } else if (row.status() == Status.RESERVED) {
      // Whatever its version: the return that cancels an order has the same one, and may be first.
      var lines = order.version() > row.version() ? catchUp(row, order) : row.lines();
      row = release(row, lines, Math.max(order.version(), row.version()), null);
    } else if (order.version() > row.version()) {
      row = row.atVersion(order.version());
      draft.save(row);
    }
    answerReleased(row);
  }

  private void fulfil(OrderFacts order, Step.Kind kind) {
    var row = granted(order.orderId());
    if (order.version() > row.version()) {
      draft.save(
          row.status() == Status.RESERVED
              ? row.after(step(kind, order.version()), catchUp(row, order), null)
              : row.atVersion(order.version()));
    }
    answers.add(new StockMoved(order.orderId(), Math.max(order.version(), row.version())));
  }

  private List<Line> catchUp(Reservation row, OrderFacts order) {
    var newer = order.lines().stream().collect(toMap(OrderLine::sku, line -> line));
    var stock = stockOf(row.orderId());
    var lines = new ArrayList<Line>();
    for (var line : row.lines()) {
      lines.add(stock.catchUp(line, requireNonNull(newer.get(line.sku()), line.sku())));
    }
    return lines;
  }

  private Reservation release(
      Reservation row, List<Line> lines, int version, @Nullable Rejection reason) {
    for (var line : lines) stockOf(row.orderId()).release(line.sku(), line.held());
    var released =
        row.after(
            step(Step.Kind.RELEASED, version), lines.stream().map(Line::released).toList(), reason);
    draft.save(released);
    return released;
  }

  /** Made from the row alone, so that every answer at one version says the same. */
  private void answerReleased(Reservation row) {
    var couponsReason = row.status() == Status.RELEASED ? row.reason() : null;
    answers.add(new StockReleased(row.orderId(), row.version(), couponsReason));
  }

  /** The row of an event that can only follow {@code stock.reserved}. */
  private Reservation granted(UUID orderId) {
    var row = draft.reservation(orderId);
    if (row == null || row.status() == Status.REJECTED) {
      throw new IllegalArgumentException("No stock was ever reserved for the order " + orderId);
    }
    return row;
  }

  private OrderMovements stockOf(UUID orderId) {
    return new OrderMovements(draft, orderId, now);
  }

  private Step step(Step.Kind kind, int version) {
    return new Step(kind, version, now);
  }
}
