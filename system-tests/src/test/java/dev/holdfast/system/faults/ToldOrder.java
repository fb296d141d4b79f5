package dev.holdfast.system.faults;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/**
 * What the clients were told about one order, in a few hundred bytes. Racing calls write to it, and
 * it is read once they have all ended.
 */
final class ToldOrder {
  record Refund(long amount, boolean paid) {
    static Refund of(JsonNode json) {
      return new Refund(
          json.get("amount").longValue(), json.get("status").asString().equals("PAID"));
    }
  }

  final UUID id;
  final Basket basket;

  /** Every status that an answer showed or implied. */
  final Set<Status> statuses = EnumSet.noneOf(Status.class);

  /** The code of its 409, or null after a 201. */
  String refusal;

  UUID couponId;

  /** Of the first line, the only one that clients return. */
  int returned;

  Map<String, Long> payments = Map.of();
  Map<UUID, Refund> refunds = Map.of();

  ToldOrder(UUID id, Basket basket) {
    this.id = id;
    this.basket = basket;
  }

  synchronized void was(Status status) {
    statuses.add(status);
  }

  synchronized void received(String reference, long amount) {
    payments = plus(payments, reference, amount);
  }

  synchronized void owes(UUID refundId, Refund refund) {
    refunds = plus(refunds, refundId, refund);
  }

  /** Where it must end: as far as any answer took it. */
  Status fate() {
    return Collections.max(statuses);
  }

  /** The units of a line that the customer has, or is going to get. */
  int kept(Basket.Line line) {
    if (!fate().stands()) return 0;
    return line.quantity() - (line.product().equals(basket.lead()) ? returned : 0);
  }

  String path() {
    return "/orders/" + id;
  }

  private static <K, V> Map<K, V> plus(Map<K, V> map, K key, V value) {
    var more = new HashMap<>(map);
    more.put(key, value);
    return Map.copyOf(more);
  }
}
