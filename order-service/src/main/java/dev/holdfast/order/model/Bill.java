package dev.holdfast.order.model;

import dev.holdfast.contracts.Charge;
import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.PricedItem;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the order is for, and what it costs.
 *
 * @param currency null until inventory has priced the lines
 * @param couponId the coupon that was redeemed
 */
public record Bill(
    @Nullable String currency, @Nullable UUID couponId, List<Line> lines, List<Charge> charges) {

  static Bill unpriced(List<Item> items) {
    return new Bill(null, null, items.stream().map(Line::unpriced).toList(), List.of());
  }

  public static Bill priced(
      String currency, List<PricedItem> items, @Nullable UUID couponId, List<Long> discounts) {
    var lines =
        IntStream.range(0, items.size())
            .mapToObj(i -> Line.held(items.get(i), discounts.get(i)))
            .toList();
    return new Bill(currency, couponId, lines, List.of());
  }

  public long subtotal() {
    return lines.stream().mapToLong(Line::subtotal).sum();
  }

  public long discount() {
    return lines.stream().mapToLong(Line::discount).sum();
  }

  public long charged() {
    return charges.stream().mapToLong(Charge::amount).sum();
  }

  public long total() {
    return subtotal() - discount() + charged();
  }

  public Bill charging(List<Charge> others) {
    return new Bill(currency, couponId, lines, others);
  }

  public Bill map(UnaryOperator<Line> change) {
    return new Bill(currency, couponId, lines.stream().map(change).toList(), charges);
  }
}
