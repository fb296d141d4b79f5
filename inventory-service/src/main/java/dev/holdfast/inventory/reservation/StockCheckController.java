package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.inventory.stock.Stock;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Direct;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/**
 * Tells order-service which orders the saga would refuse for lack of stock, so that it need not run
 * one. It applies the saga's own rules, locks nothing and writes nothing.
 */
@RestController
class StockCheckController {
  private static final int MOST_ORDERS = 1000;

  record Line(String sku, Integer quantity) {
    Line {
      sku = Check.sku("sku", sku);
      Check.range("quantity", quantity, 1, Limits.QUANTITY);
    }
  }

  /** The same lines, wanted by each of these customers. */
  record Basket(List<Line> lines, List<String> customerIds) {
    Basket {
      lines = Check.list("lines", lines, 1, Limits.LINES);
      customerIds = Check.list("customerIds", customerIds, 1, MOST_ORDERS);
    }

    List<Wish> wishes(Instant now) {
      var items = lines.stream().map(line -> new Item(line.sku(), line.quantity())).toList();
      return customerIds.stream().map(customer -> new Wish(customer, items, now)).toList();
    }
  }

  record StockCheck(List<Basket> baskets) {
    StockCheck {
      baskets = Check.list("baskets", baskets, 1, MOST_ORDERS);
      Check.that(
          baskets.stream().mapToInt(basket -> basket.customerIds().size()).sum() <= MOST_ORDERS,
          "baskets",
          "must have at most 1000 customers in all");
    }
  }

  /**
   * The answer to a check.
   *
   * @param shortSkus for each customer of each basket, the SKU of an {@code INSUFFICIENT_STOCK}, or
   *     null for any other outcome
   */
  record Shortages(List<@Nullable String> shortSkus) {}

  private final Stock stock;
  private final Snapshots snapshots;
  private final Clock clock;

  StockCheckController(Stock stock, Snapshots snapshots, Clock clock) {
    this.stock = stock;
    this.snapshots = snapshots;
    this.clock = clock;
  }

  /** Tells which orders would be refused for lack of stock. It changes nothing. */
  @PostMapping("/stock-checks")
  @Direct
  @Requires(Scope.MONITOR)
  Shortages checkStock(@RequestBody StockCheck request) {
    var now = clock.instant();
    var wishes = request.baskets().stream().flatMap(basket -> basket.wishes(now).stream()).toList();
    var skus = new HashSet<String>();
    request.baskets().forEach(basket -> basket.lines().forEach(line -> skus.add(line.sku())));
    var draft = new Draft(snapshots.around(stock.read(skus), Map.of(), wishes));
    var shortSkus = new ArrayList<@Nullable String>();
    for (var wish : wishes) {
      var refusal =
          Refusal.of(wish, draft).filter(no -> no.reason() == Rejection.INSUFFICIENT_STOCK);
      shortSkus.add(refusal.isPresent() ? refusal.get().sku() : null);
    }
    return new Shortages(shortSkus);
  }
}
