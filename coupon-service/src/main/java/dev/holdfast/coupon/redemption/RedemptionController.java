package dev.holdfast.coupon.redemption;

import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What the audit across the services compares each order with. */
@RestController
@RequestMapping("/redemptions")
@Requires(Scope.MONITOR)
class RedemptionController {
  private static final Problem NOT_FOUND =
      Problem.notFound("REDEMPTION_NOT_FOUND", "No order with this id has asked for a coupon.");

  private final RedemptionStore redemptions;

  RedemptionController(RedemptionStore redemptions) {
    this.redemptions = redemptions;
  }

  /** Lists what became of each order's coupon, newest order first. */
  @GetMapping
  Page<Redemption> listRedemptions(PageRequest page) {
    return page.page(
        redemptions.newestBelow(page.belowId(), page.rowsToFetch()), Redemption::orderId);
  }

  /** Reads what became of an order's coupon. */
  @GetMapping("/{orderId}")
  @Refuses(
      status = 404,
      code = "REDEMPTION_NOT_FOUND",
      when = "The order has not asked for a coupon.")
  Redemption getRedemption(@PathVariable UUID orderId) {
    return redemptions.find(orderId).orElseThrow(NOT_FOUND::toException);
  }
}
