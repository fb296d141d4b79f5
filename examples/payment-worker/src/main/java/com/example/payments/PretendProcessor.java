package com.example.payments;

import java.util.Optional;

/** Moves no money. It accepts every card but the one named {@code declined}. */
final class PretendProcessor implements CardProcessor {
  @Override
  public Optional<String> charge(String key, String card, long amount, String currency) {
    return card.equals("declined") ? Optional.empty() : Optional.of("pretend-" + key);
  }

  @Override
  public void refund(String key, String paymentReference, long amount) {}
}
