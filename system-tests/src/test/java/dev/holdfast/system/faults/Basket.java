package dev.holdfast.system.faults;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * What a customer asks for. Only its first line may be of a product that is not simply plentiful.
 *
 * @param campaign null without a coupon
 * @param claim a coupon of that campaign which was claimed beforehand, or null to name the code
 */
record Basket(String customer, List<Line> lines, Campaign campaign, UUID claim, Twist twist) {
  private static final Set<String> COUPON_REFUSALS =
      Set.of("COUPON_SOLD_OUT", "COUPON_LIMIT_REACHED");

  enum Twist {
    NONE,
    /** Expires after a second. The others outlast the run. */
    SHORT_HOLD,
    WRONG_EXPECTED_TOTAL
  }

  record Line(Product product, int quantity) {}

  static Basket ofOne(Product product) {
    return new Basket("staff", List.of(new Line(product, 1)), null, null, Twist.NONE);
  }

  Product lead() {
    return lines.getFirst().product();
  }

  Basket with(Twist other) {
    return new Basket(customer, lines, campaign, claim, other);
  }

  Basket with(Campaign coupon, UUID claimed) {
    return new Basket(customer, lines, coupon, claimed, twist);
  }

  long total() {
    long subtotal = lines.stream().mapToLong(line -> line.product().price * line.quantity()).sum();
    return campaign == null ? subtotal : subtotal - (subtotal * Campaign.PERCENT_OFF + 50) / 100;
  }

  boolean canBeRefusedWith(String code) {
    return switch (code) {
      case "TIMED_OUT" -> true;
      case "INSUFFICIENT_STOCK" -> lead().kind == Product.Kind.SCARCE;
      case "PURCHASE_LIMIT_REACHED" -> lead().kind == Product.Kind.LIMITED;
      case "PRICE_CHANGED" -> twist == Twist.WRONG_EXPECTED_TOTAL;
      case "COUPON_ALREADY_USED" -> claim != null;
      default -> COUPON_REFUSALS.contains(code) && campaign != null && claim == null;
    };
  }

  Map<String, Object> body() {
    var body = new HashMap<String, Object>();
    body.put("customerId", customer);
    body.put(
        "lines",
        lines.stream()
            .map(line -> Map.of("sku", line.product().sku, "quantity", line.quantity()))
            .toList());
    body.put("holdSeconds", twist == Twist.SHORT_HOLD ? 1 : 7 * 24 * 3600);
    if (twist == Twist.WRONG_EXPECTED_TOTAL) body.put("expectedTotal", total() + 1);
    if (claim != null) body.put("couponId", claim);
    else if (campaign != null) body.put("couponCode", campaign.code());
    return body;
  }
}
