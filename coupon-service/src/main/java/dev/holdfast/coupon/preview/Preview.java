package dev.holdfast.coupon.preview;

import dev.holdfast.contracts.CouponEvent.CouponRedeemed;
import dev.holdfast.contracts.PricedItem;
import java.util.List;
import java.util.stream.IntStream;

/** What an order would cost, before any charges. */
record Preview(String currency, long subtotal, long discount, long total, List<PreviewLine> lines) {

  record PreviewLine(String sku, int quantity, long unitPrice, long discount, long total) {
    static PreviewLine of(PricedItem item, long discount) {
      return new PreviewLine(
          item.sku(), item.quantity(), item.unitPrice(), discount, item.subtotal() - discount);
    }
  }

  static Preview of(CouponRedeemed redeemed) {
    var lines =
        IntStream.range(0, redeemed.lines().size())
            .mapToObj(i -> PreviewLine.of(redeemed.lines().get(i), redeemed.discounts().get(i)))
            .toList();
    long discount = lines.stream().mapToLong(PreviewLine::discount).sum();
    long total = lines.stream().mapToLong(PreviewLine::total).sum();
    return new Preview(redeemed.currency(), total + discount, discount, total, lines);
  }
}
