package dev.holdfast.benchmarks.peers;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;

/**
 * One call in autocommit, so no row stays locked across a round trip. See place_order in
 * schema.sql.
 */
final class ConditionalPeer extends Peer {
  private final Gate gate = new Gate();

  /** Only a hint: a refusal locks no row, so it may skip the gate. The database still decides. */
  private final Set<String> lastRefused = ConcurrentHashMap.newKeySet();

  ConditionalPeer(DataSource database) {
    super(database);
  }

  @Override
  Outcome place(Purchase purchase) {
    var call =
        db.sql("SELECT * FROM place_order(?, ?, ?, ?, ?)")
            .params(
                purchase.id(),
                purchase.customer(),
                purchase.key(),
                purchase.skus(),
                purchase.quantities());
    var sku = purchase.skus()[0];
    var quote =
        lastRefused.contains(sku) ? Quote.from(call) : gate.pass(purchase, () -> Quote.from(call));
    if (quote.outcome().equals("INSUFFICIENT_STOCK")) lastRefused.add(sku);
    else lastRefused.remove(sku);
    return quote.outcome().equals("REPEAT")
        ? earlier(purchase).orElseThrow()
        : quote.answer(purchase);
  }
}
