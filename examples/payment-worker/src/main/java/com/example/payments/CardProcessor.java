package com.example.payments;

import java.util.Optional;

/**
 * Where your payment provider goes. Events can come twice, so each call has a key with which the
 * provider must move money only once.
 */
interface CardProcessor {
  /** The payment's reference, or empty if the card is declined. */
  Optional<String> charge(String key, String card, long amount, String currency);

  /** The reference of the charge that was made with this key, if one was. */
  Optional<String> findCharge(String key);

  void refund(String key, String paymentReference, long amount);
}
