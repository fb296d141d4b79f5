package dev.holdfast.contracts;

/** So many units of one product. No SKU appears twice in a list of items. */
public record Item(String sku, int quantity) {}
