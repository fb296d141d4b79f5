package dev.holdfast.contracts;

import java.util.Locale;

/** Each topic is written by one service only. */
public enum Topic {
  ORDERS,
  INVENTORY,
  COUPONS;

  /** The name in Kafka, before any prefix that a deployment adds. */
  public String kafkaName() {
    return "holdfast." + name().toLowerCase(Locale.ROOT);
  }
}
