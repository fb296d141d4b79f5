package dev.holdfast.platform.security;

import java.util.Locale;

/** The words of a token's {@code scope} claim. */
public enum Scope {
  ADMIN,
  STOREFRONT,
  PAYMENTS,
  WAREHOUSE,
  MONITOR;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
