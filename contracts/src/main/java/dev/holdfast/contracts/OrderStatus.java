package dev.holdfast.contracts;

public enum OrderStatus {
  PENDING,
  RESERVED,
  CONFIRMED,
  SHIPPED,
  REJECTED,
  EXPIRED,
  CANCELLED
}
