package dev.holdfast.inventory.reservation;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.OrderLine;
import dev.holdfast.inventory.reservation.Reservation.Line;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.inventory.stock.Movement.Kind;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Moves stock for one order. */
record OrderMovements(Draft draft, UUID orderId, Instant now) {
  private static final String ALREADY_COUNTED = "A later count has already seen this.";
  private static final String MORE_THAN_ON_HAND = "More units left than were on hand.";

  void reserve(String sku, int units) {
    move(sku, Kind.RESERVE, 0, units, null, now);
  }

  void release(String sku, int units) {
    if (units > 0) move(sku, Kind.RELEASE, 0, -units, null, now);
  }

  /**
   * Applies the difference between a line's totals and newer ones: first what is gone, then what is
   * back. So it does not matter how many versions lie between them.
   *
   * @param exit how the units that are gone left the shelf
   */
  Line catchUp(Line was, OrderLine newer, Kind exit) {
    var totals = newer.stock();
    int gone = totals.gone() - was.gone();
    int back = totals.back() - was.back();
    int freed = was.held() - totals.held() - gone;
    if (gone < 0 || back < 0 || freed < 0) {
      throw new IllegalArgumentException("The running totals of " + was.sku() + " run backwards");
    }
    if (gone > 0) {
      moveOnShelf(was.sku(), exit, -gone, -gone, requireNonNullElse(totals.goneAt(), now));
    }
    if (back > 0) {
      moveOnShelf(was.sku(), Kind.RESTOCK, back, 0, requireNonNullElse(totals.backAt(), now));
    }
    release(was.sku(), freed);
    return new Line(
        was.sku(), was.quantity(), totals.held(), totals.gone(), totals.back(), newer.returned());
  }

  private void moveOnShelf(String sku, Kind kind, int onHand, int reserved, Instant at) {
    var level = draft.stock(sku);
    if (level.countIncludes(at)) {
      move(sku, kind, 0, reserved, ALREADY_COUNTED, at);
      return;
    }
    // The movement keeps its full size, which a late count needs, and a line of its own stops at 0.
    long missing = -(level.onHand() + onHand);
    if (missing > 0) move(sku, Kind.CORRECTION, missing, 0, MORE_THAN_ON_HAND, at);
    move(sku, kind, onHand, reserved, null, at);
  }

  private void move(
      String sku, Kind kind, long onHand, long reserved, @Nullable String reason, Instant at) {
    draft.move(new Movement(sku, kind, onHand, reserved, orderId, reason, at));
  }
}
