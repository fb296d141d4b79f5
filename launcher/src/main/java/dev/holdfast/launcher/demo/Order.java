package dev.holdfast.launcher.demo;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a buyer reads of an order that got its hold. */
record Order(
    UUID id,
    String status,
    boolean settled,
    long total,
    String currency,
    @Nullable UUID couponId,
    @Nullable String couponCode) {

  String path() {
    return "/orders/" + id;
  }
}
