package dev.holdfast.inventory.reservation;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.Rejection;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Why an order cannot be reserved, and the first line of which that is true. */
record Refusal(Rejection reason, @Nullable String sku) {
  /**
   * Tries each rule on the whole order before the next one, so that {@code INSUFFICIENT_STOCK}
   * means that stock is all that is missing.
   */
  static Optional<Refusal> of(Wish order, Draft draft) {
    return new Rules(order, draft).firstBroken();
  }

  private record Rules(Wish order, Draft draft) {
    Optional<Refusal> firstBroken() {
      return anyLine(Rejection.PRODUCT_NOT_FOUND, item -> !draft.hasProduct(item.sku()))
          .or(() -> anyLine(Rejection.NOT_ON_SALE, this::isNotOnSale))
          .or(() -> anyLine(Rejection.MIXED_CURRENCIES, this::isInAnotherCurrency))
          .or(this::amountTooLarge)
          .or(() -> anyLine(Rejection.PURCHASE_LIMIT_REACHED, this::isOverLimit))
          .or(() -> anyLine(Rejection.INSUFFICIENT_STOCK, this::isShort));
    }

    private Optional<Refusal> anyLine(Rejection reason, Predicate<Item> breaksRule) {
      for (var item : order.lines()) {
        if (breaksRule.test(item)) return Optional.of(new Refusal(reason, item.sku()));
      }
      return Optional.empty();
    }

    private boolean isNotOnSale(Item item) {
      return !draft.product(item.sku()).onSaleAt(order.placedAt());
    }

    private boolean isInAnotherCurrency(Item item) {
      var first = draft.product(order.lines().getFirst().sku());
      return !draft.product(item.sku()).currency().equals(first.currency());
    }

    /** Stops at the line that passes the limit: one line always fits a long, but ten may not. */
    private Optional<Refusal> amountTooLarge() {
      long subtotal = 0;
      for (var item : order.lines()) {
        subtotal += Math.multiplyExact(draft.product(item.sku()).price(), item.quantity());
        if (subtotal > Limits.TOTAL) {
          return Optional.of(new Refusal(Rejection.AMOUNT_TOO_LARGE, item.sku()));
        }
      }
      return Optional.empty();
    }

    private boolean isOverLimit(Item item) {
      var limit = draft.product(item.sku()).maxPerCustomer();
      return limit != null
          && draft.purchased(new Purchase(item.sku(), order.customerId())) + item.quantity()
              > limit;
    }

    private boolean isShort(Item item) {
      return draft.stock(item.sku()).available() < item.quantity();
    }
  }
}
