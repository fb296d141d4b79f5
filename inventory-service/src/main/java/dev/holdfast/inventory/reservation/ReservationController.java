package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires({Scope.WAREHOUSE, Scope.MONITOR})
class ReservationController {
  private static final Problem NOT_FOUND =
      Problem.notFound("RESERVATION_NOT_FOUND", "Inventory has not heard of this order.");

  /** A reservation without its history. */
  record ReservationSummary(
      UUID orderId,
      String customerId,
      Reservation.Status status,
      int version,
      @Nullable Rejection reason,
      List<Reservation.Line> lines) {
    static ReservationSummary of(Reservation row) {
      return new ReservationSummary(
          row.orderId(), row.customerId(), row.status(), row.version(), row.reason(), row.lines());
    }
  }

  private final Reservations reservations;

  ReservationController(Reservations reservations) {
    this.reservations = reservations;
  }

  /** Lists reservations, newest order first. */
  @GetMapping("/reservations")
  Page<ReservationSummary> listReservations(PageRequest request) {
    return reservations.page(request).map(ReservationSummary::of);
  }

  /** Reads an order's reservation, with its history. */
  @GetMapping("/reservations/{orderId}")
  @Refuses(
      status = 404,
      code = "RESERVATION_NOT_FOUND",
      when = "Inventory has not heard of the order.")
  Reservation getReservation(@PathVariable UUID orderId) {
    return reservations.find(orderId).orElseThrow(NOT_FOUND::toException);
  }
}
