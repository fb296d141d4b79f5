package dev.holdfast.contracts;

/** Tax, shipping or the like, added to an order's total. */
public record Charge(String name, long amount) {}
