package dev.holdfast.contracts;

/** Why an order was refused. The names are the codes of the 409 answers. */
public enum Rejection {
  PRODUCT_NOT_FOUND("No product has this SKU."),
  INSUFFICIENT_STOCK("Too few units are available."),
  NOT_ON_SALE("The product is not on sale now."),
  PURCHASE_LIMIT_REACHED("The customer may not buy this many units of the product."),
  MIXED_CURRENCIES("The products are priced in different currencies."),
  AMOUNT_TOO_LARGE("The amount is above 2^53-1 minor units."),
  PRICE_CHANGED("The total is not the expected total."),
  COUPON_NOT_FOUND("The customer has no such coupon."),
  COUPON_ALREADY_USED("The coupon is already used."),
  COUPON_EXPIRED("The coupon has expired."),
  COUPON_NOT_STARTED("The coupon is not valid yet."),
  COUPON_MINIMUM_NOT_MET("The subtotal is below the coupon's minimum."),
  COUPON_NOT_APPLICABLE("The coupon does not apply to this currency or to any of these products."),
  COUPON_SOLD_OUT("Every coupon of this code has been claimed."),
  COUPON_LIMIT_REACHED("The customer has claimed this coupon as often as allowed."),
  TIMED_OUT("The order got no decision in time.");

  private final String description;

  Rejection(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
