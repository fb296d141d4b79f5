package dev.holdfast.order.store;

import dev.holdfast.order.model.Order;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Writes;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Orders that have just been placed, one row for each batch. Nearly all are decided within
 * milliseconds, and are then written to {@code orders} once, where an insert and an update would
 * cost more than twice as much. A row in {@code orders} always wins over an entry here.
 */
@Repository
public class Arrivals {
  private static final Duration STAY = Duration.ofMillis(500);
  private static final int BATCHES_AT_ONCE = 256;
  // So that batches of very large orders fit the heap.
  private static final int CHARACTERS_AT_ONCE = 4 << 20;

  private record Batch(long number, int characters) {}

  private final JdbcClient jdbc;
  private final Writes writes;
  private final OrderStore store;
  private final Clock clock;

  Arrivals(JdbcClient jdbc, Writes writes, OrderStore store, Clock clock) {
    this.jdbc = jdbc;
    this.writes = writes;
    this.store = store;
    this.clock = clock;
  }

  void insert(List<Order> pending) {
    if (pending.isEmpty()) return;
    var ids = pending.stream().map(Order::id).toList();
    var states = pending.stream().map(Json.MAPPER::writeValueAsString).toList();
    var row = new ArrayList<Object>();
    row.add(clock.instant().atOffset(ZoneOffset.UTC));
    row.add(states.stream().mapToInt(String::length).sum());
    row.add(Collections.min(ids, Ids.ORDER));
    row.add(Collections.max(ids, Ids.ORDER));
    row.addAll(
        Columns.<Order>of(pending)
            .uuid(Order::id)
            .text(order -> order.terms().customerId())
            .text(order -> order.terms().reference())
            .arrays());
    row.add(Columns.texts(states));
    writes.add(
        "INSERT INTO arrivals (arrived_at, characters, first_id, last_id, ids, customer_ids, \"references\", states) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        row);
  }

  /**
   * Deletes old batches, and gives a row of its own to each order in them that has none yet.
   * Returns whether more old batches may be waiting.
   */
  public boolean unpackOld() {
    var old =
        jdbc.sql(
                "SELECT batch, characters FROM arrivals WHERE arrived_at < ? ORDER BY batch LIMIT ? FOR UPDATE SKIP LOCKED")
            .params(clock.instant().minus(STAY).atOffset(ZoneOffset.UTC), BATCHES_AT_ONCE)
            .query((row, n) -> new Batch(row.getLong(1), row.getInt(2)))
            .list();
    if (old.isEmpty()) return false;
    var batches = new ArrayList<Batch>();
    for (long size = 0; size < CHARACTERS_AT_ONCE && batches.size() < old.size(); ) {
      batches.add(old.get(batches.size()));
      size += batches.getLast().characters();
    }
    var which = Columns.<Batch>of(batches).bigint(Batch::number).arrays();
    var undecided =
        jdbc.sql("SELECT state FROM arrived_orders WHERE batch = ANY(?)")
            .params(which)
            .query(OrderStore.ORDER)
            .list();
    store.insert(undecided);
    writes.add("DELETE FROM arrivals WHERE batch = ANY(?)", which);
    return batches.size() < old.size() || old.size() == BATCHES_AT_ONCE;
  }
}
