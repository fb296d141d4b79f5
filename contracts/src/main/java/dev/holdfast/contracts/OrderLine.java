package dev.holdfast.contracts;

import org.jspecify.annotations.Nullable;

/**
 * One product of an order. The name and the amounts are null until inventory has priced it.
 *
 * @param total {@code quantity × unitPrice - discount}
 * @param returned units taken out of the order so far, restocked or not
 */
public record OrderLine(
    String sku,
    @Nullable String name,
    int quantity,
    @Nullable Long unitPrice,
    @Nullable Long discount,
    @Nullable Long total,
    int returned,
    StockTotals stock) {}
