package dev.holdfast.contracts;

import org.jspecify.annotations.Nullable;

/** An item with what the catalogue said of it when its stock was reserved. */
public record PricedItem(
    String sku, String name, @Nullable String brand, int quantity, long unitPrice) {

  public long subtotal() {
    return Math.multiplyExact(unitPrice, quantity);
  }
}
