package dev.holdfast.inventory.catalogue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.holdfast.inventory.stock.StockLevel;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A product. Only {@code warehouse} and {@code admin} see the figures after {@code available}.
 *
 * @param available {@code max(0, onHand - reserved)}: what can be ordered
 */
public record ProductView(
    String sku,
    @JsonUnwrapped ProductDetails details,
    long available,
    @JsonUnwrapped @Nullable Figures figures) {

  /**
   * What only admin and the warehouse see.
   *
   * @param onHand units on the shelf, reserved ones included
   * @param reserved units that are held, or paid and not shipped
   * @param shortfall {@code max(0, reserved - onHand)}: sold units that the shelf lacks
   */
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
