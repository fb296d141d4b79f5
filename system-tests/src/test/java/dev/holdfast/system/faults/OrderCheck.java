package dev.holdfast.system.faults;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.faults.ToldOrder.Refund;
import java.util.HashMap;
import java.util.HashSet;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** The orders are exactly those that clients made, each as they were told, with its money. */
record OrderCheck(History history, FinalState state, Violations found) implements Action {
  @Override
  public void run() {
    var missing = new HashSet<>(history.orders().keySet());
    state.forEach(
        Service.ORDER,
        "/orders",
        order -> {
          var id = UUID.fromString(order.get("id").asString());
          if (missing.remove(id)) check(history.orders().get(id), order);
          else found.add(Rule.ORDER_WAS_ASKED_FOR, id, order);
        });
    missing.forEach(id -> found.add(Rule.ANSWER_STANDS, id, "the order is gone"));
  }

  private void check(ToldOrder told, JsonNode order) {
    var status = Status.valueOf(order.get("status").asString());
    if (!order.get("settled").booleanValue()) found.add(Rule.ORDER_IS_SETTLED, told.id, order);
    if (status != told.fate() || !told.statuses.stream().allMatch(was -> was.canBecome(status))) {
      found.add(Rule.ANSWER_STANDS, told.id, "clients were told " + told.statuses + " of " + order);
    }
    if (status == Status.EXPIRED && told.basket.twist() != Basket.Twist.SHORT_HOLD) {
      found.add(Rule.ANSWER_STANDS, told.id, "it expired before its time");
    }
    if (status == Status.REJECTED) {
      expect(Rule.ANSWER_STANDS, told, "reason", told.refusal, order.get("reason").asString(null));
    }
    if (told.refusal == null) {
      expect(Rule.PRICE_IS_RIGHT, told, "total", told.basket.total(), order.get("total").asLong(0));
      var coupon =
          order.hasNonNull("couponId") ? UUID.fromString(order.get("couponId").asString()) : null;
      expect(Rule.ANSWER_STANDS, told, "couponId", told.couponId, coupon);
    }
    checkMoney(told, order);
  }

  private void checkMoney(ToldOrder told, JsonNode order) {
    long balance = 0;
    var payments = new HashMap<String, Long>();
    for (var payment : order.get("payments")) {
      payments.put(payment.get("reference").asString(), payment.get("amount").longValue());
      balance += payment.get("amount").longValue();
    }
    var refunds = new HashMap<UUID, Refund>();
    for (var refund : order.get("refunds")) {
      refunds.put(UUID.fromString(refund.get("id").asString()), Refund.of(refund));
      balance -= refund.get("amount").longValue();
    }
    expect(Rule.MONEY_ADDS_UP, told, "payments", told.payments, payments);
    expect(Rule.MONEY_ADDS_UP, told, "refunds", told.refunds, refunds);
    long earned = told.fate().isPaid() ? told.basket.total() - returnedValue(told, order) : 0;
    expect(Rule.MONEY_ADDS_UP, told, "payments less refunds", earned, balance);
  }

  /** The first line's total times the share that was returned, rounded half up. */
  private static long returnedValue(ToldOrder told, JsonNode order) {
    long quantity = told.basket.lines().getFirst().quantity();
    return order
        .get("lines")
        .valueStream()
        .filter(line -> line.get("sku").asString().equals(told.basket.lead().sku))
        .mapToLong(
            line -> (2 * line.get("total").asLong(0) * told.returned + quantity) / (2 * quantity))
        .sum();
  }

  private void expect(Rule rule, ToldOrder told, String what, Object expected, Object actual) {
    found.expect(rule, told.id, what, expected, actual);
  }
}
