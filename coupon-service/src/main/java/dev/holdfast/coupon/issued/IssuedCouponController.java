package dev.holdfast.coupon.issued;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.coupon.terms.Revisions;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/issued-coupons")
class IssuedCouponController {
  private static final Problem NOT_FOUND = Problem.notFound(Rejection.COUPON_NOT_FOUND);

  private final JdbcClient jdbc;
  private final Revisions revisions;
  private final Clock clock;

  IssuedCouponController(JdbcClient jdbc, Revisions revisions, Clock clock) {
    this.jdbc = jdbc;
    this.revisions = revisions;
    this.clock = clock;
  }

  /** Lists issued coupons, newest first. {@code storefront} and {@code monitor} see everyone's. */
  @GetMapping
  @Refuses(status = 403, code = "FORBIDDEN", when = "The token may not see this `customerId`.")
  Page<CouponView> listCoupons(
      Caller caller,
      @RequestParam(required = false) @Nullable String customerId,
      PageRequest page) {
    var rows =
        jdbc.sql(
                """
                SELECT * FROM issued_coupons
                WHERE (:customer::text IS NULL OR customer_id = :customer) AND id < :below
                ORDER BY id DESC LIMIT :rows""")
            .param("customer", caller.customerFilter(customerId, Scope.MONITOR))
            .param("below", page.belowId())
            .param("rows", page.rowsToFetch())
            .query((row, n) -> Rows.coupon(row))
            .list();
    return revisions
        .shorten(page, rows, IssuedCoupon::revision)
        .page(rows, IssuedCoupon::id)
        .map(this::view);
  }

  /** Reads an issued coupon. */
  @GetMapping("/{id}")
  @Refuses(status = 404, code = "COUPON_NOT_FOUND", when = "There is none, or it is another's.")
  CouponView getCoupon(Caller caller, @PathVariable UUID id) {
    return jdbc.sql("SELECT * FROM issued_coupons WHERE id = ?")
        .param(id)
        .query((row, n) -> Rows.coupon(row))
        .optional()
        .filter(
            coupon -> caller.actsFor(coupon.holder().customerId()) || caller.hasAny(Scope.MONITOR))
        .map(this::view)
        .orElseThrow(NOT_FOUND::toException);
  }

  private CouponView view(IssuedCoupon coupon) {
    return CouponView.of(coupon, revisions.get(coupon.revision()), clock.instant());
  }
}
