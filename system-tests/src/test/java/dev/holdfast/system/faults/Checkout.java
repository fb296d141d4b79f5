package dev.holdfast.system.faults;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;

import dev.holdfast.system.faults.ToldOrder.Refund;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;

/** The shop's calls. Each goes on until it has a final answer, and writes that into the history. */
final class Checkout {
  private static final AtomicLong KEYS = new AtomicLong();

  private final Gateway gateway;
  private final History history;

  Checkout(Gateway gateway, History history) {
    this.gateway = gateway;
    this.history = history;
  }

  /** The coupon's id, or null if a limit refused it. */
  UUID claim(Campaign campaign, String customer) throws InterruptedException {
    var path = "/coupons/" + campaign.code() + "/claims";
    var reply =
        gateway
            .send(Request.post(COUPON, path, Map.of("customerId", customer)).keyed(newKey()))
            .expect("201", "409 COUPON_SOLD_OUT", "409 COUPON_LIMIT_REACHED");
    if (reply.status() != 201) return null;
    reply.require(history.claims().add(reply.id("id")));
    return reply.id("id");
  }

  ToldOrder place(Basket basket) throws InterruptedException {
    var reply = gateway.settle(placing(basket));
    reply.require(reply.status() == 201 || basket.canBeRefusedWith(reply.text("code")));
    return record(basket, reply);
  }

  /** Cancels without waiting for the decision, so that the undo may overtake the order. */
  void placeAndCancel(Basket basket) throws InterruptedException {
    var request = placing(basket);
    var id = gateway.send(request.withoutWaiting()).orderId();
    var cancel = Request.post(ORDER, "/orders/" + id + "/cancel", null);
    var end = Status.valueOf(gateway.settle(cancel).expect("200").text("status"));
    var reply = gateway.settle(request);
    var order = record(basket, reply);
    reply.require(order.id.equals(id));
    order.was(end);
  }

  private static Request placing(Basket basket) {
    return Request.post(ORDER, "/orders", basket.body()).keyed(newKey());
  }

  private ToldOrder record(Basket basket, Reply reply) throws InterruptedException {
    reply.require(reply.status() == 201 || reply.status() == 409);
    var order = new ToldOrder(reply.orderId(), basket);
    if (reply.status() == 201) {
      reply.require(reply.body().get("total").longValue() == basket.total());
      reply.require(basket.twist() != Basket.Twist.WRONG_EXPECTED_TOTAL);
      order.was(Status.RESERVED);
      order.couponId = reply.id("couponId");
    } else {
      order.refusal = reply.text("code").intern();
      order.was(order.refusal.equals("ORDER_CANCELLED") ? Status.CANCELLED : Status.REJECTED);
    }
    reply.require(history.orders().putIfAbsent(order.id, order) == null);
    if (order.refusal != null && !order.refusal.equals("INSUFFICIENT_STOCK")) requireFree(order);
    return order;
  }

  /**
   * A 409, a cancel's 200 and a settled expiry promise that the stock is free by then, not just in
   * the end.
   */
  private void requireFree(ToldOrder order) throws InterruptedException {
    var reply = gateway.send(Request.get(INVENTORY, "/reservations/" + order.id));
    reply.require(reply.status() == 404 || !reply.expect("200").text("status").equals("RESERVED"));
  }

  /** Returns whether the order accepted the payment. */
  boolean pay(ToldOrder order, String reference, long amount) throws InterruptedException {
    var payment = Map.of("paymentReference", reference, "amount", amount, "currency", "EUR");
    var reply = gateway.send(Request.post(ORDER, order.path() + "/confirm", payment));
    boolean right = amount == order.basket.total();
    order.received(reference, amount);
    order.was(
        switch (reply.outcome()) {
          case "409 ORDER_EXPIRED" -> Status.EXPIRED;
          case "409 ORDER_CANCELLED" -> Status.CANCELLED;
          case "409 ALREADY_PAID" -> Status.CONFIRMED;
          default -> {
            reply.expect(right ? "200" : "409 AMOUNT_MISMATCH");
            yield right ? Status.CONFIRMED : Status.RESERVED;
          }
        });
    if (reply.status() == 409) order.owes(reply.id("refundId"), new Refund(amount, false));
    return reply.status() == 200;
  }

  void cancel(ToldOrder order, boolean refund) throws InterruptedException {
    var request = Request.post(ORDER, order.path() + "/cancel", Map.of("refund", refund));
    var reply =
        gateway.settle(request).expect("200", refund ? "409 ORDER_SHIPPED" : "409 ORDER_PAID");
    if (reply.status() == 409) {
      order.was(refund ? Status.SHIPPED : Status.CONFIRMED);
      return;
    }
    var status = Status.valueOf(reply.text("status"));
    reply.require(!status.stands());
    order.was(status);
    if (refund) reply.body().get("refunds").forEach(due -> owes(order, due));
    requireFree(order);
  }

  /** Watches a short hold until it has run out and all is given back. */
  void awaitExpiry(ToldOrder order) throws InterruptedException {
    var reply =
        gateway.until(
            Request.get(ORDER, order.path()),
            seen -> !seen.text("status").equals("RESERVED") && seen.text("settled").equals("true"));
    reply.require(reply.text("status").equals("EXPIRED"));
    order.was(Status.EXPIRED);
    requireFree(order);
  }

  void ship(ToldOrder order) throws InterruptedException {
    order.basket.lead().enterAisle();
    try {
      var reply = gateway.settle(Request.post(ORDER, order.path() + "/ship", null));
      // Only paid orders are sent here, so a refusal means that a cancel came first.
      if (reply.expect("200", "409 ORDER_NOT_CONFIRMED").status() == 409) {
        order.was(Status.CANCELLED);
        return;
      }
      order.was(Status.SHIPPED);
      for (var line : order.basket.lines()) line.product().shelf.addAndGet(-order.kept(line));
    } finally {
      order.basket.lead().leaveAisle();
    }
  }

  /** Returns one unit of the first line. */
  void takeReturn(ToldOrder order, boolean restock) throws InterruptedException {
    var product = order.basket.lead();
    var body =
        Map.of("lines", List.of(Map.of("sku", product.sku, "quantity", 1)), "restock", restock);
    product.enterAisle();
    try {
      var request = Request.post(ORDER, order.path() + "/returns", body).keyed(newKey());
      owes(order, gateway.settle(request).expect("201").body().get("refund"));
      order.returned++;
      boolean shipped = order.fate() == Status.SHIPPED;
      if (shipped && restock) product.shelf.incrementAndGet();
      if (!shipped && !restock) product.shelf.decrementAndGet();
      if (!shipped && order.basket.lines().stream().allMatch(line -> order.kept(line) == 0)) {
        order.was(Status.CANCELLED);
      }
    } finally {
      product.leaveAisle();
    }
  }

  void payRefunds(ToldOrder order) throws InterruptedException {
    for (var due : order.refunds.entrySet()) {
      var path = order.path() + "/refunds/" + due.getKey() + "/paid";
      gateway.send(Request.post(ORDER, path, null)).expect("200");
      order.owes(due.getKey(), new Refund(due.getValue().amount(), true));
    }
  }

  private static void owes(ToldOrder order, JsonNode refund) {
    order.owes(UUID.fromString(refund.get("id").asString()), Refund.of(refund));
  }

  private static String newKey() {
    return "key-" + KEYS.incrementAndGet();
  }
}
