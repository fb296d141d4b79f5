package dev.holdfast.coupon.preview;

import dev.holdfast.contracts.CouponEvent.CouponRedeemed;
import dev.holdfast.contracts.CouponEvent.CouponRejected;
import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.coupon.issued.BookReader;
import dev.holdfast.coupon.redemption.RedemptionDecider;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.apidocs.Rejects;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Caller;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Puts a make-believe order to the saga's own decider, and writes nothing of the decision. */
@RestController
class PreviewController {
  private final BookReader reader;
  private final Clock clock;

  PreviewController(BookReader reader, Clock clock) {
    this.reader = reader;
    this.clock = clock;
  }

  /** Works out what a coupon would take off a cart. It holds and claims nothing. */
  @PostMapping("/discount-previews")
  @Refuses(status = 403, code = "FORBIDDEN", when = "Only `storefront` may name a `customerId`.")
  @Rejects({
    Rejection.AMOUNT_TOO_LARGE,
    Rejection.COUPON_NOT_FOUND,
    Rejection.COUPON_ALREADY_USED,
    Rejection.COUPON_NOT_STARTED,
    Rejection.COUPON_EXPIRED,
    Rejection.COUPON_LIMIT_REACHED,
    Rejection.COUPON_SOLD_OUT,
    Rejection.COUPON_NOT_APPLICABLE,
    Rejection.COUPON_MINIMUM_NOT_MET
  })
  Preview previewDiscount(Caller caller, @RequestBody PreviewRequest request) {
    var order =
        new StockReserved(
            Ids.next(),
            Event.FIRST_VERSION,
            caller.customer(request.customerId()),
            request.currency(),
            request.items(),
            request.couponId(),
            request.couponCode(),
            clock.instant());
    refuseIfTooLarge(order.lines());
    var batch = List.of(order);
    var book = reader.peek(RedemptionDecider.demand(Map.of(), batch));
    var answer = RedemptionDecider.decide(book, Map.of(), batch, Ids::next).events().getFirst();
    if (answer instanceof CouponRejected no) throw Problem.conflict(no.reason()).toException();
    return Preview.of((CouponRedeemed) answer);
  }

  /** Inventory refuses such an order before its coupon is looked at. */
  private static void refuseIfTooLarge(List<PricedItem> lines) {
    long subtotal = 0;
    for (var line : lines) {
      subtotal += line.subtotal();
      if (subtotal > Limits.TOTAL) throw Problem.conflict(Rejection.AMOUNT_TOO_LARGE).toException();
    }
  }
}
