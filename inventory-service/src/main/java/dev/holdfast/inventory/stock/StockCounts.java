package dev.holdfast.inventory.stock;

import static java.time.temporal.ChronoUnit.MILLIS;

import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.input.Check;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** The rule for a warehouse count, of one product or of a spreadsheet's worth. */
@Service
public class StockCounts {
  /** The SKUs whose count was not applied. A caller that wants all or nothing rolls back. */
  public record Skipped(List<String> unknown, List<String> stale) {}

  private final Stock stock;
  private final Ledger ledger;
  private final Clock clock;

  StockCounts(Stock stock, Ledger ledger, Clock clock) {
    this.stock = stock;
    this.ledger = ledger;
    this.clock = clock;
  }

  public static long checkOnHand(String field, @Nullable Long onHand) {
    return Check.range(field, onHand, 0, Limits.AMOUNT);
  }

  /** {@link #apply} does this too. It is for a caller that has much to do before that. */
  public void checkCountedAt(@Nullable Instant countedAt) {
    // The clock ticks in milliseconds, and a caller's may be finer.
    Check.that(
        countedAt == null || !countedAt.truncatedTo(MILLIS).isAfter(clock.instant()),
        "countedAt",
        "must not be in the future");
  }

  /**
   * Sets each product's {@code onHand} to what was counted, with what was shipped, returned or
   * adjusted since then on top. {@code reserved} stays, so a count never frees a sold unit.
   *
   * <p>A transaction that also writes products does that first. One that calls this in chunks sends
   * them in ascending order of {@code sku COLLATE "C"}, the order in which stock is locked.
   *
   * @param countedAt null for now, which is never stale
   */
  @Transactional(propagation = Propagation.MANDATORY)
  public Skipped apply(Map<String, Long> onHandBySku, @Nullable Instant countedAt) {
    checkCountedAt(countedAt);
    var levels = stock.lock(onHandBySku.keySet());
    // Read under the lock, so that counts made "now" are in the order of their commits.
    var at = countedAt == null ? clock.instant() : countedAt;
    var since = ledger.shelfMovementsAfter(at, levels.keySet());

    var skipped = new Skipped(new ArrayList<>(), new ArrayList<>());
    var counts = new ArrayList<Movement>();
    onHandBySku.forEach(
        (sku, counted) -> {
          var level = levels.get(sku);
          if (level == null) {
            skipped.unknown().add(sku);
            return;
          }
          var latest = later(at, level.countedAt());
          if (countedAt != null && latest.isAfter(countedAt)) {
            skipped.stale().add(sku);
            return;
          }
          long delta =
              since.getOrDefault(sku, Ledger.Since.NOTHING).onTopOf(counted) - level.onHand();
          counts.add(new Movement(sku, Movement.Kind.COUNT, delta, 0, null, null, latest));
        });
    stock.apply(counts);
    return skipped;
  }

  private static Instant later(Instant time, @Nullable Instant other) {
    return other != null && other.isAfter(time) ? other : time;
  }
}
