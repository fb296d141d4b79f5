package dev.holdfast.launcher.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Whether inventory and coupon-service did what a settled order says, and nothing more.
 *
 * <p>No rule here looks for one coupon on two live orders. Each would need a live redemption of it,
 * and coupon-service's own audit allows a coupon only one.
 */
final class AgreementDecider {
  private final Dossier dossier;
  private final List<Violation> violations = new ArrayList<>();

  private AgreementDecider(Dossier dossier) {
    this.dossier = dossier;
  }

  static List<Violation> decide(Dossier dossier) {
    var decider = new AgreementDecider(dossier);
    decider.checkStock(dossier.order(), dossier.reservation());
    decider.checkCoupon(dossier.order(), dossier.redemption());
    return decider.violations;
  }

  private void checkStock(@Nullable Order order, @Nullable Reservation reservation) {
    boolean live = order != null && order.isLive();
    if (reservation == null) {
      // A refusal need not have gone by way of inventory. An undo always leaves a row there.
      if (order != null && order.status() != Order.Status.REJECTED) {
        report("ORDER_WITHOUT_RESERVATION", "inventory has no record of its %s", skus(order));
      }
    } else if (!live && reservation.isOpen()) {
      report("HOLD_WITHOUT_LIVE_ORDER", "inventory still reserves %s", holds(reservation));
    } else if (order != null && live && reservation.status() != Reservation.Status.RESERVED) {
      report(
          "ORDER_WITHOUT_RESERVATION",
          "inventory has %s its %s",
          reservation.status(),
          skus(order));
    } else if (order != null) {
      compareLines(order, reservation);
    }
  }

  private void compareLines(Order order, Reservation reservation) {
    var unmatched = new LinkedHashMap<String, Reservation.Line>();
    reservation.lines().forEach(line -> unmatched.put(line.sku(), line));
    for (var line : order.lines()) {
      var stock = line.stock();
      var expected =
          new Reservation.Line(
              line.sku(),
              line.quantity(),
              stock.held(),
              stock.gone(),
              stock.back(),
              line.returned());
      compareLine(line.sku(), expected, unmatched.remove(line.sku()));
    }
    unmatched.forEach((sku, extra) -> compareLine(sku, null, extra));
  }

  private void compareLine(
      String sku, Reservation.@Nullable Line expected, Reservation.@Nullable Line actual) {
    if (!Objects.equals(expected, actual)) {
      report(
          "STOCK_TOTALS_DIFFER",
          "of \"%s\" it has %s where inventory has %s",
          sku,
          totals(expected),
          totals(actual));
    }
  }

  private void checkCoupon(@Nullable Order order, @Nullable Redemption redemption) {
    var used =
        redemption != null && redemption.status() == Redemption.Status.REDEEMED ? redemption : null;
    if (order == null || !order.isLive()) {
      if (used != null) {
        report("COUPON_WITHOUT_LIVE_ORDER", "it still uses up the coupon %s", used.couponId());
      }
    } else if (used == null) {
      if (order.namesCoupon() || requireNonNullElse(order.discount(), 0L) != 0) {
        report(
            "ORDER_WITHOUT_REDEMPTION",
            "its discount of %d by the coupon %s is not redeemed",
            order.discount(),
            order.couponId() != null ? order.couponId() : order.couponCode());
      }
    } else if (!Objects.equals(order.couponId(), used.couponId())
        || !Objects.equals(order.discount(), used.discount())) {
      report(
          "REDEMPTION_DIFFERS",
          "it has %d off by %s where coupon-service has %d off by %s",
          order.discount(),
          coupon(order.couponId()),
          used.discount(),
          coupon(used.couponId()));
    }
  }

  @FormatMethod
  private void report(String rule, @FormatString String format, @Nullable Object... arguments) {
    var order = dossier.order();
    var state = order == null ? "There is no such order" : "The order is " + order.status();
    var detail = state + ", but " + String.format(format, arguments) + ".";
    violations.add(new Violation(rule, dossier.orderId().toString(), detail));
  }

  private static String skus(Order order) {
    return order.lines().stream().map(line -> '"' + line.sku() + '"').collect(joining(", "));
  }

  private static String holds(Reservation reservation) {
    return reservation.lines().stream()
        .map(line -> "%d of \"%s\"".formatted(line.held(), line.sku()))
        .collect(joining(", "));
  }

  private static String totals(Reservation.@Nullable Line line) {
    return line == null
        ? "none"
        : "%d (%d held, %d gone, %d back, %d returned)"
            .formatted(line.quantity(), line.held(), line.gone(), line.back(), line.returned());
  }

  private static String coupon(@Nullable Object id) {
    return id == null ? "no coupon" : "the coupon " + id;
  }
}
