package dev.holdfast.system.faults;

import java.util.Collection;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/** All that the clients made and were told. */
final class History {
  static final String LOST = "lost connection";

  private final Map<UUID, ToldOrder> orders = new ConcurrentHashMap<>();
  private final Set<UUID> claims = ConcurrentHashMap.newKeySet();
  private final Queue<Product> products = new ConcurrentLinkedQueue<>();
  private final Queue<Campaign> campaigns = new ConcurrentLinkedQueue<>();
  private final Map<String, LongAdder> outcomes = new ConcurrentHashMap<>();
  private final Violations violations = new Violations();
  private final Journal journal;

  History(Journal journal) {
    this.journal = journal;
  }

  Map<UUID, ToldOrder> orders() {
    return orders;
  }

  /** The coupons that were claimed beforehand. */
  Set<UUID> claims() {
    return claims;
  }

  Collection<Product> products() {
    return products;
  }

  Collection<Campaign> campaigns() {
    return campaigns;
  }

  /** Those that need no final state to be seen. */
  Violations violations() {
    return violations;
  }

  /** One attempt. Its reply is null if the connection was lost. */
  void record(String replica, Request request, Reply reply, long millis) {
    var outcome = reply == null ? LOST : reply.outcome();
    outcomes.computeIfAbsent(outcome, first -> new LongAdder()).increment();
    journal.note(
        replica
            + " "
            + request
            + " -> "
            + (reply == null ? LOST : reply.gist())
            + " in "
            + millis
            + " ms");
  }

  /** How often each {@link Reply#outcome} occurred. */
  Map<String, LongAdder> outcomes() {
    return new TreeMap<>(outcomes);
  }
}
