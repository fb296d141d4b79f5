package dev.holdfast.contracts;

public record Payment(String reference, long amount, String currency) {}
