package dev.holdfast.inventory.reservation;

/** One customer's buying of one product over all orders, which {@code maxPerCustomer} limits. */
public record Purchase(String sku, String customerId) {}
