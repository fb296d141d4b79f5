package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Rejection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What inventory knows of one order. It is kept for ever, and so makes any repeat harmless.
 *
 * @param version the order's latest version that has been applied here
 * @param reason why inventory refused the order, or the coupon's refusal that released it
 */
public record Reservation(
    UUID orderId,
    String customerId,
    Status status,
    int version,
    @Nullable Rejection reason,
    List<Line> lines,
    List<Step> history) {

  public enum Status {
    /** Granted and not undone. It stays so after shipping. */
    RESERVED,
    REJECTED,
    /** Undone, perhaps before the order itself arrived. */
    RELEASED
  }

  /** One product's running totals, as in {@link dev.holdfast.contracts.OrderLine}. */
  public record Line(String sku, int quantity, int held, int gone, int back, int returned) {
    public Line {
      if (quantity < 1
          || held < 0
          || back < 0
          || back > gone
          || held + gone > quantity
          || returned < 0
          || returned > quantity) {
        throw new IllegalArgumentException("The totals of " + sku + " cannot be true");
      }
    }

    static Line holding(String sku, int quantity, int held) {
      return new Line(sku, quantity, held, 0, 0, 0);
    }

    Line released() {
      return new Line(sku, quantity, 0, gone, back, returned);
    }
  }

  /** One change, with the time at which inventory applied it. */
  public record Step(Kind kind, int version, Instant at) {
    public enum Kind {
      RESERVED,
      REJECTED,
      SHIPPED,
      RETURNED,
      RELEASED;

      private Status outcome() {
        return switch (this) {
          case RESERVED, SHIPPED, RETURNED -> Status.RESERVED;
          case REJECTED -> Status.REJECTED;
          case RELEASED -> Status.RELEASED;
        };
      }
    }
  }

  /** An order's reservation before its first step. */
  static Reservation blank(UUID orderId, String customerId) {
    return new Reservation(orderId, customerId, Status.RELEASED, 0, null, List.of(), List.of());
  }

  Reservation after(Step step, List<Line> newLines, @Nullable Rejection why) {
    var steps = new ArrayList<>(history);
    steps.add(step);
    return new Reservation(
        orderId, customerId, step.kind().outcome(), step.version(), why, newLines, steps);
  }

  /** The units of a line that count against its product's {@code maxPerCustomer}. */
  int purchased(Line line) {
    return status == Status.RESERVED ? line.quantity() - line.returned() : 0;
  }

  Reservation atVersion(int newer) {
    return new Reservation(orderId, customerId, status, newer, reason, lines, history);
  }
}
