package dev.holdfast.order.fulfilment;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.Refund;
import dev.holdfast.order.api.OrderView;
import dev.holdfast.order.api.RequestedLine;
import dev.holdfast.order.api.Waiting;
import dev.holdfast.order.fulfilment.FulfilmentDecider.Request;
import dev.holdfast.order.fulfilment.FulfilmentDecider.ReturnIds;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.store.Change;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.order.store.Waiters;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.apidocs.Answers;
import dev.holdfast.platform.apidocs.Default;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/orders/{id}")
@Requires(Scope.WAREHOUSE)
@Refuses(status = 404, code = "ORDER_NOT_FOUND", when = "There is no such order.")
@Refuses(
    status = 409,
    code = "ORDER_NOT_CONFIRMED",
    when = "The order is neither paid nor shipped.")
class FulfilmentController {
  /**
   * Units that come back.
   *
   * @param restock whether they can be sold again: by default true before shipping, and false after
   * @param chargesRefund how much of the charges to pay back as well
   */
  record ReturnRequest(
      List<RequestedLine> lines, @Nullable Boolean restock, @Default("0") Long chargesRefund) {
    ReturnRequest {
      lines = Check.list("lines", lines, 1, Limits.LINES);
      chargesRefund =
          Check.range("chargesRefund", requireNonNullElse(chargesRefund, 0L), 0, Limits.TOTAL);
    }
  }

  /** A return that was taken. Its {@code refund} is null if nothing is owed. */
  record ReturnReceipt(UUID id, @Nullable Refund refund) {}

  private final GroupCommit<Change, Order> changes;
  private final GroupCommit<ReturnCommand, ReturnIds> returns;
  private final OrderStore store;
  private final Waiters waiters;

  FulfilmentController(
      GroupCommit<Change, Order> changes,
      GroupCommit<ReturnCommand, ReturnIds> returns,
      OrderStore store,
      Waiters waiters) {
    this.changes = changes;
    this.returns = returns;
    this.store = store;
    this.waiters = waiters;
  }

  /** Ships a paid order. Its units leave both {@code reserved} and {@code onHand}. */
  @PostMapping("/ship")
  ResponseEntity<OrderView> shipOrder(
      @PathVariable UUID id, @RequestHeader(Waiting.PREFER) @Nullable String prefer) {
    var shipping = changes.enqueue(new Change(id, FulfilmentDecider::ship));
    var order = waiters.awaitSettled(shipping, Waiting.patience(prefer));
    return Waiting.answer(order, HttpStatus.OK, OrderView.of(order));
  }

  /** Takes units out of a paid or shipped order. Taking the last one before shipping cancels it. */
  @PostMapping("/returns")
  @Answers(status = 201, when = "The return is taken.")
  @Refuses(status = 409, code = "RETURN_EXCEEDS_ORDER", when = "Fewer units or charges are left.")
  ResponseEntity<ReturnReceipt> takeReturn(
      @PathVariable UUID id,
      @RequestHeader(IdempotencyKey.HEADER) @Nullable String keyHeader,
      @RequestHeader(Waiting.PREFER) @Nullable String prefer,
      @RequestBody ReturnRequest body) {
    var request =
        new Request(
            RequestedLine.meaning(RequestedLine.summed(body.lines())),
            body.restock(),
            body.chargesRefund());
    // The path names the order, and so its customer. Scoping the key to the sender as well would
    // refund twice when a retry comes with another worker's token.
    var key = IdempotencyKey.of(keyHeader, "", "/orders/" + id + "/returns", request);

    var ids =
        returns.submit(new ReturnCommand(key, id, request, new ReturnIds(Ids.next(), Ids.next())));
    var order = waiters.whenSettled(store.get(id), Waiting.patience(prefer)).join();
    var refund = order.account().refund(ids.refundId()).orElse(null);
    return Waiting.answer(order, HttpStatus.CREATED, new ReturnReceipt(ids.id(), refund));
  }
}
