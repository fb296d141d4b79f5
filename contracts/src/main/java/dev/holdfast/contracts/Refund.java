package dev.holdfast.contracts;

import java.util.UUID;

/** Money that the shop must pay back. Its amount is never 0. */
public record Refund(
    UUID id, long amount, String currency, String paymentReference, Reason reason, Status status) {

  /** The first five are the codes with which a payment that the order cannot accept is answered. */
  public enum Reason {
    ORDER_NOT_RESERVED,
    ORDER_EXPIRED,
    ORDER_CANCELLED,
    ALREADY_PAID,
    AMOUNT_MISMATCH,
    RETURN
  }

  public enum Status {
    DUE,
    PAID
  }
}
