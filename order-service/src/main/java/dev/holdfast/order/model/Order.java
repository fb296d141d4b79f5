package dev.holdfast.order.model;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.OrderEvent.OrderPlaced;
import dev.holdfast.contracts.OrderFacts;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.Rejection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is known of one order.
 *
 * @param version rises with each change that is announced, but not with the answers to it
 * @param awaited the latest change that inventory or coupon has yet to answer
 * @param history the latest steps since it was placed, oldest first
 */
public record Order(
    UUID id,
    int version,
    Terms terms,
    Stage stage,
    Bill bill,
    Account account,
    @Nullable Awaited awaited,
    List<Step> history) {

  // A hold can be extended any number of times.
  private static final int LONGEST_HISTORY = 100;

  public static Order placed(UUID id, Terms terms, List<Item> items) {
    return new Order(
        id,
        Event.FIRST_VERSION,
        terms,
        Stage.PENDING,
        Bill.unpriced(items),
        Account.EMPTY,
        null,
        List.of());
  }

  public OrderStatus status() {
    return stage.status();
  }

  public boolean settled() {
    return status() != OrderStatus.PENDING && awaited == null;
  }

  /** When the sweeper must next look at this order, if ever. */
  public @Nullable Instant dueAt() {
    return switch (status()) {
      case PENDING -> terms.decideBy();
      case RESERVED -> stage.expiresAt();
      default -> awaited == null ? null : awaited.resendAt();
    };
  }

  /** Since when the order has been waiting for another service, if it is. */
  public @Nullable Instant unsettledSince() {
    if (status() == OrderStatus.PENDING) return terms.createdAt();
    return awaited == null ? null : awaited.since();
  }

  public Order nextVersion() {
    return atVersion(version + 1);
  }

  public Order atVersion(int other) {
    return new Order(id, other, terms, stage, bill, account, awaited, history);
  }

  public Order with(Stage other) {
    return new Order(id, version, terms, other, bill, account, awaited, history);
  }

  public Order with(Bill other) {
    return new Order(id, version, terms, stage, other, account, awaited, history);
  }

  public Order with(Account other) {
    return new Order(id, version, terms, stage, bill, other, awaited, history);
  }

  public Order awaiting(@Nullable Awaited other) {
    return new Order(id, version, terms, stage, bill, account, other, history);
  }

  Order after(Step step) {
    var steps = new ArrayList<>(history);
    steps.add(step);
    if (steps.size() > LONGEST_HISTORY) steps.removeFirst();
    return new Order(id, version, terms, stage, bill, account, awaited, steps);
  }

  /** Ends the order at this version, and awaits the return of whatever it may hold. */
  public Order undone(Stage end, Instant now) {
    return with(end)
        .with(bill.map(Line::release))
        .awaiting(Awaited.undo(version, terms.namesCoupon(), now));
  }

  /** Refused while nothing is held for it, so there is nothing to await. */
  public Order rejected(Rejection reason, @Nullable String sku) {
    return nextVersion().with(Stage.rejected(reason, sku));
  }

  public List<Item> items() {
    return bill.lines().stream().map(line -> new Item(line.sku(), line.quantity())).toList();
  }

  public OrderPlaced placedEvent() {
    return new OrderPlaced(
        id,
        version,
        terms.customerId(),
        items(),
        terms.couponId(),
        terms.couponCode(),
        terms.reference(),
        terms.metadata(),
        terms.createdAt());
  }

  public OrderFacts facts() {
    boolean priced = bill.currency() != null;
    return new OrderFacts(
        id,
        version,
        terms.customerId(),
        status(),
        stage.reason(),
        terms.reference(),
        terms.metadata(),
        bill.currency(),
        priced ? bill.subtotal() : null,
        priced ? bill.discount() : null,
        bill.charges(),
        priced ? bill.total() : null,
        bill.couponId() != null ? bill.couponId() : terms.couponId(),
        terms.couponCode(),
        bill.lines().stream().map(Line::facts).toList(),
        terms.createdAt(),
        stage.expiresAt());
  }
}
