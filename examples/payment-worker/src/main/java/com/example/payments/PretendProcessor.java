package com.example.payments;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Moves no money. It accepts every card but the one named {@code declined}. */
final class PretendProcessor implements CardProcessor {
  private final Map<String, String> charges = new HashMap<>();

  @Override
  public Optional<String> charge(String key, String card, long amount, String currency) {
    if (!card.equals("declined")) charges.put(key, "pretend-" + key);
    return findCharge(key);
  }

  @Override
  public Optional<String> findCharge(String key) {
    return Optional.ofNullable(charges.get(key));
  }

  @Override
  public void refund(String key, String paymentReference, long amount) {}
}
