package dev.holdfast.inventory.catalogue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.holdfast.inventory.stock.StockLevel;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A product as the API shows it. */
public record ProductView(
    String sku,
    @JsonUnwrapped ProductDetails details,
    long available,
    @JsonUnwrapped @Nullable Figures figures) {

  /** What only admin and the warehouse see. */
  public record Figures(long onHand, long reserved, long shortfall, @Nullable Instant countedAt) {}

  static ProductView of(Product product, StockLevel level) {
    return new ProductView(
        product.sku(),
        product.details(),
        level.available(),
        new Figures(level.onHand(), level.reserved(), level.shortfall(), level.countedAt()));
  }

  ProductView withoutFigures() {
    return new ProductView(sku, details, available, null);
  }
}
