package dev.holdfast.inventory.reservation;

import dev.holdfast.inventory.catalogue.PriceList;
import dev.holdfast.inventory.stock.StockLevel;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Reads what else it takes to decide new orders, once their stock has been read. */
@Component
class Snapshots {
  private final PriceList priceList;
  private final Purchases purchases;

  Snapshots(PriceList priceList, Purchases purchases) {
    this.priceList = priceList;
    this.purchases = purchases;
  }

  /**
   * These are statements of their own, because one that waited for a lock still sees other tables
   * as they were before. It would sell an import's stock at the old price, or miss a purchase.
   */
  Snapshot around(Map<String, StockLevel> levels, Map<UUID, Reservation> known, List<Wish> wishes) {
    var products = priceList.read(wishes.isEmpty() ? Set.of() : levels.keySet());
    var limited = new HashSet<Purchase>();
    for (var wish : wishes) {
      for (var item : wish.lines()) {
        var product = products.get(item.sku());
        if (product != null && product.maxPerCustomer() != null) {
          limited.add(new Purchase(item.sku(), wish.customerId()));
        }
      }
    }
    return new Snapshot(known, products, levels, purchases.read(limited));
  }
}
