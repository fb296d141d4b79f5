package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.OrderLine;
import dev.holdfast.contracts.StockTotals.Cause;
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
   * Takes a line from its totals to newer ones, by the moves that it has not seen, each at its own
   * time. So it does not matter how many versions lie between them.
   */
  Line catchUp(Line was, OrderLine newer) {
    var totals = newer.stock();
    int gone = was.gone();
    int back = was.back();
    for (var move : totals.moves()) {
      var kind = kindOf(move.cause());
      int units = move.total() - (kind == Kind.RESTOCK ? back : gone);
      if (units <= 0) continue;
      if (kind == Kind.RESTOCK) {
        moveOnShelf(was.sku(), kind, units, 0, move.at());
        back += units;
      } else {
        moveOnShelf(was.sku(), kind, -units, -units, move.at());
        gone += units;
      }
    }
    int freed = was.held() - totals.held() - (gone - was.gone());
    if (gone != totals.gone() || back != totals.back() || freed < 0) {
      throw new IllegalArgumentException(
          "The running totals of " + was.sku() + " do not follow from the earlier ones");
    }
    release(was.sku(), freed);
    return new Line(was.sku(), was.quantity(), totals.held(), gone, back, newer.returned());
  }

  private static Kind kindOf(Cause cause) {
    return switch (cause) {
      case SHIP -> Kind.SHIP;
      case WRITE_OFF -> Kind.WRITE_OFF;
      case RESTOCK -> Kind.RESTOCK;
    };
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
