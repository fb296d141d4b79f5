package dev.holdfast.inventory.reservation;

import dev.holdfast.inventory.catalogue.ProductDetails;
import dev.holdfast.inventory.stock.StockLevel;
import java.util.Map;
import java.util.UUID;

/**
 * At least as much of inventory as one batch touches.
 *
 * @param stock has every SKU of {@code products}
 * @param purchases units so far. It matters only for products with a limit, and absent means 0.
 */
public record Snapshot(
    Map<UUID, Reservation> reservations,
    Map<String, ProductDetails> products,
    Map<String, StockLevel> stock,
    Map<Purchase, Long> purchases) {}
