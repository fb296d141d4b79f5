package dev.holdfast.inventory.spreadsheet;

import static dev.holdfast.inventory.spreadsheet.Column.ON_HAND;
import static dev.holdfast.inventory.spreadsheet.ImportErrors.quote;

import dev.holdfast.inventory.catalogue.PriceList;
import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.inventory.spreadsheet.RowDecider.Accepted;
import dev.holdfast.inventory.spreadsheet.RowDecider.Refused;
import dev.holdfast.inventory.stock.Stock;
import dev.holdfast.inventory.stock.StockCounts;
import dev.holdfast.platform.sql.Transactions;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Imports a file in one transaction, in three passes over its rows in the order of their SKUs.
 *
 * <ol>
 *   <li>Check, with no row locked. A dry run ends here, and so does a file with errors.
 *   <li>Write the products, deciding each again under its lock, so that no concurrent edit is lost.
 *   <li>Count the stock. This comes last, because its locks are the only ones that orders wait for.
 * </ol>
 */
@Service
class Importer {
  /** A product that the file lists and that existed is {@code updated}, even to the same values. */
  record ImportResult(int created, int updated, List<String> ignoredColumns) {}

  /**
   * When the file's stock was counted.
   *
   * @param stated false if it is only when the request arrived. A count that has overtaken the
   *     import is then no error: it stands, as if it had come just after.
   */
  record CountTime(Instant at, boolean stated) {}

  private final StagedRows staged;
  private final PriceList priceList;
  private final MangledSkus mangledSkus;
  private final ProductWriter products;
  private final Stock stock;
  private final StockCounts counts;
  private final Transactions transactions;

  Importer(
      StagedRows staged,
      PriceList priceList,
      MangledSkus mangledSkus,
      ProductWriter products,
      Stock stock,
      StockCounts counts,
      Transactions transactions) {
    this.staged = staged;
    this.priceList = priceList;
    this.mangledSkus = mangledSkus;
    this.products = products;
    this.stock = stock;
    this.counts = counts;
    this.transactions = transactions;
  }

  ImportResult check(Sheet sheet, CountTime counted) {
    return transactions.run(() -> new Attempt(sheet, counted).check());
  }

  ImportResult apply(Sheet sheet, CountTime counted) {
    return transactions.run(
        () -> {
          products.awaitTurn();
          return new Attempt(sheet, counted).apply();
        });
  }

  private final class Attempt {
    private final ImportErrors errors = new ImportErrors();
    private final Sheet.Summary summary;
    private final CountTime counted;
    private @Nullable Row firstOfSku;
    private boolean hasCounts;
    private int rows;
    private int created;

    Attempt(Sheet sheet, CountTime counted) {
      this.summary = staged.load(sheet, errors);
      this.counted = counted;
    }

    ImportResult check() {
      staged.forEachChunk(this::checkRows);
      return result();
    }

    ImportResult apply() {
      check();
      created = 0;
      staged.forEachChunk(this::writeProducts);
      if (hasCounts) staged.forEachChunk(this::countStock);
      return result();
    }

    private ImportResult result() {
      errors.throwIfAny();
      return new ImportResult(created, rows - created, summary.ignoredColumns());
    }

    private void checkRows(List<Row> chunk) {
      var stored = priceList.read(skus(chunk));
      var fresh = chunk.stream().filter(row -> !stored.containsKey(row.sku())).toList();
      mangledSkus.report(fresh, errors);
      for (var row : chunk) {
        reportIfRepeated(row);
        decide(row, stored);
      }
      var withCounts = withCounts(chunk);
      if (counted.stated()) reportStaleCounts(withCounts);
      hasCounts |= !withCounts.isEmpty();
      rows += chunk.size();
      created += fresh.size();
    }

    private void writeProducts(List<Row> chunk) {
      var stored = priceList.read(products.lock(skus(chunk)));
      var fresh = new LinkedHashMap<String, ProductDetails>();
      var changed = new LinkedHashMap<String, ProductDetails>();
      for (var row : chunk) {
        var before = stored.get(row.sku());
        decide(row, stored)
            .filter(after -> !after.equals(before))
            .ifPresent(after -> (before == null ? fresh : changed).put(row.sku(), after));
      }
      errors.throwIfAny();
      products.insert(fresh);
      products.update(changed);
      created += fresh.size();
    }

    private void countStock(List<Row> chunk) {
      var withCounts = withCounts(chunk);
      var onHand = new LinkedHashMap<String, Long>();
      for (var row : withCounts) {
        onHand.put(row.sku(), RowDecider.onHand(ON_HAND.title(), row.cell(ON_HAND)));
      }
      var skipped = counts.apply(onHand, counted.at());
      if (counted.stated() && !skipped.stale().isEmpty()) reportStaleCounts(withCounts);
      errors.throwIfAny();
    }

    private Optional<ProductDetails> decide(Row row, Map<String, ProductDetails> stored) {
      return switch (RowDecider.decide(row, stored.get(row.sku()), summary.prices())) {
        case Accepted(var product) -> Optional.of(product);
        case Refused(var details) -> {
          details.forEach(detail -> errors.add(row.line(), detail));
          yield Optional.empty();
        }
      };
    }

    private void reportIfRepeated(Row row) {
      if (firstOfSku == null || !firstOfSku.sku().equals(row.sku())) {
        firstOfSku = row;
        return;
      }
      errors.add(
          row.line(),
          "sku %s is listed twice, first on line %s: keep one row."
              .formatted(quote(row.sku()), firstOfSku.line()));
    }

    private void reportStaleCounts(List<Row> withCounts) {
      var levels = stock.read(skus(withCounts));
      for (var row : withCounts) {
        var level = levels.get(row.sku());
        var last = level == null ? null : level.countedAt();
        if (last != null && last.isAfter(counted.at())) {
          errors.add(
              row.line(),
              "on_hand %s is stale: %s was counted at %s, after countedAt. Empty the cell, or count again."
                  .formatted(quote(row.cell(ON_HAND)), quote(row.sku()), last));
        }
      }
    }
  }

  private static List<Row> withCounts(List<Row> rows) {
    return rows.stream().filter(row -> row.has(ON_HAND)).toList();
  }

  private static List<String> skus(List<Row> rows) {
    return rows.stream().map(Row::sku).toList();
  }
}
