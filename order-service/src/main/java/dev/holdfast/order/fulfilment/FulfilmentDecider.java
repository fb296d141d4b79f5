package dev.holdfast.order.fulfilment;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.OrderEvent.OrderReturned;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Refund;
import dev.holdfast.contracts.Return;
import dev.holdfast.order.cancelling.CancelDecider;
import dev.holdfast.order.model.Awaited;
import dev.holdfast.order.model.Bill;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Line;
import dev.holdfast.order.model.Order;
import dev.holdfast.platform.problem.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shipping a paid order, and taking units out of it again. */
public final class FulfilmentDecider {
  private static final String NOT_CONFIRMED = "ORDER_NOT_CONFIRMED";
  private static final String EXCEEDS = "RETURN_EXCEEDS_ORDER";

  /**
   * What the warehouse asks to return.
   *
   * @param restock null for the default: true before shipping, false after
   */
  public record Request(List<Item> lines, @Nullable Boolean restock, long chargesRefund) {}

  /** The ids that a return gets, and its refund if one is owed. */
  public record ReturnIds(UUID id, UUID refundId) {}

  private FulfilmentDecider() {}

  public static Decision ship(Order order, Instant now) {
    if (order.status() == OrderStatus.SHIPPED) return Decision.of(order);
    if (order.status() != OrderStatus.CONFIRMED) return Decision.conflict(order, NOT_CONFIRMED);
    var shipped =
        order
            .nextVersion()
            .with(order.stage().then(OrderStatus.SHIPPED))
            .with(withUnconfirmedMoves(order).map(line -> line.ship(now)));
    return Decision.announceAwaited(shipped.awaiting(Awaited.move(shipped.version(), null, now)));
  }

  public static Decision takeReturn(Order order, Request request, ReturnIds ids, Instant now) {
    boolean shipped = order.status() == OrderStatus.SHIPPED;
    if (!shipped && order.status() != OrderStatus.CONFIRMED)
      return Decision.conflict(order, NOT_CONFIRMED);
    var excess = excess(order, request);
    if (excess != null) return Decision.refuse(order, excess);
    var before = withUnconfirmedMoves(order);
    if (!hasRoomForMoves(before)) return Decision.refuse(order, Problem.BUSY);

    var taken =
        new Return(ids.id(), request.lines(), requireNonNullElse(request.restock(), !shipped));
    var units = request.lines().stream().collect(Collectors.toMap(Item::sku, Item::quantity));
    var bill =
        before.map(
            line -> {
              int count = units.getOrDefault(line.sku(), 0);
              return shipped
                  ? line.takeBack(count, taken.restock(), now)
                  : line.withdraw(count, taken.restock(), now);
            });
    var next = order.nextVersion().with(bill);
    if (!shipped && bill.lines().stream().allMatch(line -> line.kept() == 0))
      return cancelBy(taken, next, ids.refundId(), now);

    long owed = returnedValue(bill) - returnedValue(order.bill()) + request.chargesRefund();
    var account = order.account().refundingCharges(request.chargesRefund());
    var owing =
        next.with(account.owing(ids.refundId(), owed, account.accepted(), Refund.Reason.RETURN));
    return Decision.announceAwaited(owing.awaiting(Awaited.move(owing.version(), taken, now)))
        .announcingRefund(ids.refundId());
  }

  /** An event repeats the moves before its own, in case inventory has missed their events. */
  private static Bill withUnconfirmedMoves(Order order) {
    return order.settled() ? order.bill().map(Line::withoutMoves) : order.bill();
  }

  /** For a return and then a shipment, each of which may move every line. */
  private static boolean hasRoomForMoves(Bill bill) {
    int moves = bill.lines().stream().mapToInt(line -> line.stock().moves().size()).sum();
    return moves + 2 * Limits.LINES <= Limits.MOVES;
  }

  private static Decision cancelBy(Return taken, Order emptied, UUID refundId, Instant now) {
    var cancel = CancelDecider.undoPaid(emptied, refundId, now);
    var events = new ArrayList<>(cancel.events());
    events.addFirst(new OrderReturned(cancel.order().facts(), taken));
    return new Decision(cancel.order(), events, null);
  }

  private static @Nullable Problem excess(Order order, Request request) {
    var kept = order.bill().lines().stream().collect(Collectors.toMap(Line::sku, Line::kept));
    for (var item : request.lines()) {
      int left = kept.getOrDefault(item.sku(), 0);
      if (item.quantity() > left) {
        return Problem.conflict(EXCEEDS, "The order has " + left + " of this SKU left to return.")
            .with("sku", item.sku());
      }
    }
    long chargesLeft = order.bill().charged() - order.account().chargesRefunded();
    return request.chargesRefund() <= chargesLeft
        ? null
        : Problem.conflict(
            EXCEEDS,
            "chargesRefund is more than the " + chargesLeft + " of the charges that is left.");
  }

  private static long returnedValue(Bill bill) {
    return bill.lines().stream().mapToLong(Line::returnedValue).sum();
  }
}
