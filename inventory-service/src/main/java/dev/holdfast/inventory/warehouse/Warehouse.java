package dev.holdfast.inventory.warehouse;

import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.inventory.catalogue.Catalogue;
import dev.holdfast.inventory.catalogue.ProductView;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.inventory.stock.Stock;
import dev.holdfast.inventory.stock.StockCounts;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.idempotency.IdempotencyKeys;
import dev.holdfast.platform.idempotency.Keyed;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Transactions;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Counts and adjustments of one product. */
@Service
class Warehouse {
  private static final Problem STALE =
      Problem.conflict("STALE_STOCK", "The product has been counted since countedAt.");
  private static final Problem BELOW_ZERO =
      Problem.conflict(Rejection.INSUFFICIENT_STOCK.name(), "onHand would fall below 0.");
  private static final Problem ABOVE_LIMIT =
      Problem.invalid("delta", "would raise onHand above " + Limits.AMOUNT);

  private record Adjust(IdempotencyKey key) implements Keyed {}

  private final Catalogue catalogue;
  private final Stock stock;
  private final StockCounts counts;
  private final IdempotencyKeys keys;
  private final Transactions transactions;
  private final Clock clock;

  Warehouse(
      Catalogue catalogue,
      Stock stock,
      StockCounts counts,
      IdempotencyKeys keys,
      Transactions transactions,
      Clock clock) {
    this.catalogue = catalogue;
    this.stock = stock;
    this.counts = counts;
    this.keys = keys;
    this.transactions = transactions;
    this.clock = clock;
  }

  ProductView count(String sku, Count count) {
    return transactions.run(
        () -> {
          var skipped = counts.apply(Map.of(sku, count.onHand()), count.countedAt());
          if (!skipped.unknown().isEmpty()) throw Catalogue.notFound(sku).toException();
          if (!skipped.stale().isEmpty()) throw STALE.with("sku", sku).toException();
          return catalogue.get(sku);
        });
  }

  ProductView adjust(String sku, Adjustment adjustment, IdempotencyKey key) {
    var command = List.of(new Adjust(key));
    return transactions
        .run(() -> keys.once(command, ProductView.class, first -> List.of(apply(sku, adjustment))))
        .getFirst()
        .orThrow();
  }

  private Outcome<ProductView> apply(String sku, Adjustment adjustment) {
    var level = stock.lock(List.of(sku)).get(sku);
    if (level == null) return Outcome.refused(Catalogue.notFound(sku));

    long delta = adjustment.delta();
    if (level.onHand() + delta < 0) return Outcome.refused(BELOW_ZERO.with("sku", sku));
    if (delta > 0 && level.onHand() + delta > Limits.AMOUNT) return Outcome.refused(ABOVE_LIMIT);
    stock.apply(
        List.of(
            new Movement(
                sku,
                Movement.Kind.ADJUSTMENT,
                delta,
                0,
                null,
                adjustment.reason(),
                clock.instant())));
    return Outcome.done(catalogue.get(sku));
  }
}
