package dev.holdfast.benchmarks.peers;

import javax.sql.DataSource;
import org.springframework.transaction.TransactionStatus;

/** Lock, check, write, commit. */
final class PessimisticPeer extends Peer {
  private final Gate gate = new Gate();

  PessimisticPeer(DataSource database) {
    super(database);
  }

  @Override
  Outcome place(Purchase purchase) {
    var outcome =
        gate.pass(purchase, () -> transaction.execute(status -> lockAndPlace(purchase, status)));
    return outcome instanceof Outcome.Refusal ? earlier(purchase).orElse(outcome) : outcome;
  }

  private Outcome lockAndPlace(Purchase purchase, TransactionStatus status) {
    var outcome = decide(purchase, products(PRODUCTS + " FOR UPDATE OF products", purchase));
    if (!(outcome instanceof Outcome.Order order)) {
      status.setRollbackOnly(); // Frees the rows without waiting for the disk.
      return outcome;
    }
    if (!insert(purchase, order)) return earlier(purchase).orElseThrow();
    db.sql(
            """
            UPDATE products SET reserved = reserved + line.quantity
            FROM unnest(?, ?) AS line (sku, quantity) WHERE products.sku = line.sku""")
        .params(purchase.skus(), purchase.quantities())
        .update();
    return order;
  }
}
