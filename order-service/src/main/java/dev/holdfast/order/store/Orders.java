package dev.holdfast.order.store;

import dev.holdfast.contracts.OrderEvent;
import dev.holdfast.order.model.Decision;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.totals.OrderTallies;
import dev.holdfast.order.totals.OrderTally;
import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.commit.GroupCommit;
import dev.holdfast.platform.outbox.Outbox;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.sql.Transactions;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * The one way to write orders, for requests, events and sweeps alike: lock and load a batch, decide
 * each change in turn, then write the orders and their events. The caller supplies the transaction.
 * Since each rule sees the locked, current order, pay, cancel and expiry can race safely.
 */
@Service
public class Orders {
  private final OrderStore store;
  private final Arrivals arrivals;
  private final Outbox outbox;
  private final Waiters waiters;
  private final OrderTallies tallies;
  private final Clock clock;

  Orders(
      OrderStore store,
      Arrivals arrivals,
      Outbox outbox,
      Waiters waiters,
      OrderTallies tallies,
      Clock clock) {
    this.store = store;
    this.arrivals = arrivals;
    this.outbox = outbox;
    this.waiters = waiters;
    this.tallies = tallies;
    this.clock = clock;
  }

  /** An order that was refused at the door is stored, but starts no saga. */
  public void place(List<Order> orders) {
    var pending = orders.stream().filter(order -> !order.settled()).toList();
    store.insert(orders.stream().filter(Order::settled).toList());
    arrivals.insert(pending);
    outbox.append(pending.stream().map(Order::placedEvent).toList());
    var tally = new OrderTally();
    orders.forEach(tally::placed);
    tallies.add(tally);
  }

  /** Returns, for each change, the order as it left it or the refusal. */
  public List<Outcome<Order>> change(List<Change> changes) {
    var ids = new HashSet<UUID>();
    changes.forEach(change -> ids.add(change.orderId()));
    var locked = store.lock(ids);
    locked.forEach(order -> ids.remove(order.id()));
    return decide(locked, arrived(ids), changes);
  }

  /**
   * An arrival never changes, so the copy that its request is waiting with is as good as a read.
   */
  private List<Order> arrived(Set<UUID> ids) {
    var orders = new ArrayList<Order>();
    var elsewhere = new ArrayList<UUID>();
    for (var id : ids) {
      var order = waiters.asPlaced(id);
      if (order == null) elsewhere.add(id);
      else orders.add(order);
    }
    orders.addAll(store.find(elsewhere));
    return orders;
  }

  /** Applies a rule to orders whose time has come, and returns whether more may be waiting. */
  public boolean changeDue(int most, BiFunction<Order, Instant, Decision> rule) {
    var locked = store.lockDue(clock.instant(), most);
    var due = locked.orders();
    decide(due, List.of(), due.stream().map(order -> new Change(order.id(), rule)).toList());
    return locked.cutShort() || due.size() == most;
  }

  private List<Outcome<Order>> decide(
      List<Order> locked, List<Order> arrived, List<Change> changes) {
    var now = clock.instant();
    var current = new HashMap<UUID, Order>();
    locked.forEach(order -> current.put(order.id(), order));
    arrived.forEach(order -> current.put(order.id(), order));
    var changed = new LinkedHashMap<UUID, Order>();
    var events = new ArrayList<OrderEvent>();
    var outcomes = new ArrayList<Outcome<Order>>();
    var tally = new OrderTally();
    for (var change : changes) {
      var order = current.get(change.orderId());
      if (order == null) {
        outcomes.add(Outcome.refused(OrderStore.NOT_FOUND));
        continue;
      }
      var decision = change.rule().apply(order, now);
      var next = decision.recorded(order, now);
      if (!next.equals(order)) {
        current.put(order.id(), next);
        changed.put(order.id(), next);
        tally.changed(order, next, now);
      }
      events.addAll(decision.events());
      outcomes.add(
          decision.refusal() == null ? Outcome.done(next) : Outcome.refused(decision.refusal()));
    }
    wakeAfterCommit(List.copyOf(changed.values()));
    var firstWritten = new ArrayList<Order>();
    for (var order : arrived) {
      var next = changed.remove(order.id());
      if (next != null) firstWritten.add(next);
    }
    store.insert(firstWritten);
    store.update(changed.values());
    outbox.append(events);
    tallies.add(tally);
    return outcomes;
  }

  private void wakeAfterCommit(Collection<Order> changed) {
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            changed.stream().filter(Order::settled).forEach(waiters::wake);
          }
        });
  }

  /** The queue for every request that changes an existing order. */
  @Bean
  GroupCommit<Change, Order> orderChanges(Admission admission, Transactions transactions) {
    return new GroupCommit<>("order-changes", admission, transactions, this::change);
  }
}
