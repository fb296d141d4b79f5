package dev.holdfast.order.placing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.order.api.RequestedLine;
import dev.holdfast.order.model.Terms;
import dev.holdfast.platform.apidocs.Default;
import dev.holdfast.platform.input.Check;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A basket, with at most one of {@code couponId} and {@code couponCode}.
 *
 * @param lines 1 to 500. Lines of one SKU are summed.
 * @param customerId for {@code storefront}: whose order it is
 * @param couponCode uses the customer's available coupon of this code, or else claims one
 * @param expectedTotal the order is refused unless this is its total after the discount
 * @param holdSeconds 900 by default. A customer may shorten it, and {@code storefront} may set up
 *     to 30 days.
 * @param reference your own name for the order, which comes back in it and in its events
 * @param metadata up to 50 texts, which come back likewise
 */
record PlaceRequest(
    List<RequestedLine> lines,
    @Nullable String customerId,
    @Nullable UUID couponId,
    @Nullable String couponCode,
    @Nullable Long expectedTotal,
    @Nullable Integer holdSeconds,
    @Nullable String reference,
    @Default("{}") Map<String, String> metadata) {

  /** What an idempotency key stands for. The customer is part of the key itself. */
  private record Meaning(
      List<Item> lines,
      @Nullable UUID couponId,
      @Nullable String couponCode,
      @Nullable Long expectedTotal,
      @Nullable Integer holdSeconds,
      @Nullable String reference,
      Map<String, String> metadata) {}

  PlaceRequest {
    lines = Check.list("lines", lines, 1, Limits.LINES);
    Check.that(
        couponId == null || couponCode == null, "couponCode", "must not be given with couponId");
    if (couponCode != null) couponCode = Check.couponCode("couponCode", couponCode);
    if (expectedTotal != null) Check.range("expectedTotal", expectedTotal, 0, Limits.TOTAL);
    if (holdSeconds != null) Check.range("holdSeconds", holdSeconds, 1, Terms.LONGEST_HOLD_SECONDS);
    if (reference != null) Check.text("reference", reference, Limits.REFERENCE_LENGTH);
    metadata = metadata == null ? Map.of() : checked(metadata);
  }

  Object meaning(List<Item> items) {
    return new Meaning(
        RequestedLine.meaning(items),
        couponId,
        couponCode,
        expectedTotal,
        holdSeconds,
        reference,
        metadata);
  }

  private static Map<String, String> checked(Map<String, String> metadata) {
    var present = new TreeMap<>(metadata);
    present.values().removeIf(Objects::isNull);
    Check.that(present.size() <= Limits.METADATA_VALUES, "metadata", "must have at most 50 values");
    int bytes = 0;
    for (var entry : present.entrySet()) {
      bytes += Check.printable("metadata", entry.getKey()).getBytes(UTF_8).length;
      bytes += entry.getValue().getBytes(UTF_8).length;
    }
    Check.that(
        bytes <= Limits.METADATA_BYTES, "metadata", "must have at most 8 KB of names and values");
    return present;
  }
}
