package dev.holdfast.coupon.preview;

import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.platform.input.Check;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A cart and a coupon. Lines of one SKU are summed, as an order's are, or rounding would differ.
 */
record PreviewRequest(
    @Nullable UUID couponId,
    @Nullable String couponCode,
    @Nullable String customerId,
    String currency,
    List<CartLine> lines) {

  record CartLine(String sku, @Nullable String brand, Integer quantity, Long unitPrice) {
    CartLine {
      sku = Check.sku("sku", sku);
      if (brand != null) brand = Check.brand("brand", brand);
      Check.range("quantity", quantity, 1, Limits.QUANTITY);
      Check.range("unitPrice", unitPrice, 0, Limits.AMOUNT);
    }

    private CartLine plus(CartLine other) {
      Check.that(
          unitPrice.equals(other.unitPrice) && Objects.equals(brand, other.brand),
          "lines",
          "must give one SKU one unitPrice and one brand");
      int sum = quantity + other.quantity;
      Check.that(
          sum <= Limits.QUANTITY,
          "lines",
          "must have at most " + Limits.QUANTITY + " units of one SKU");
      return new CartLine(sku, brand, sum, unitPrice);
    }
  }

  PreviewRequest {
    Check.that(couponId != null || couponCode != null, "couponId", "or couponCode is required");
    Check.that(couponId == null || couponCode == null, "couponCode", "must not go with couponId");
    if (couponCode != null) couponCode = Check.couponCode("couponCode", couponCode);
    Check.currency("currency", currency);
    var bySku = new LinkedHashMap<String, CartLine>();
    for (var line : Check.list("lines", lines, 1, Limits.LINES)) {
      bySku.merge(line.sku(), line, CartLine::plus);
    }
    lines = List.copyOf(bySku.values());
  }

  /** A cart has no product names, and no discount depends on one. */
  List<PricedItem> items() {
    return lines.stream()
        .map(
            line -> new PricedItem(line.sku(), "", line.brand(), line.quantity(), line.unitPrice()))
        .toList();
  }
}
