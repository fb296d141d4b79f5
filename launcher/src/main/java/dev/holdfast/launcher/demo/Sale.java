package dev.holdfast.launcher.demo;

import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.client.Listing;
import java.util.Map;

/** What the demo's shop offers: one product and two coupons. */
final class Sale {
  static final String SKU = "SNEAKER";
  static final int UNITS = 500;

  /** Claimed before the drop. */
  static final String MEMBERS_COUPON = "MEMBERS20";

  static final int MEMBERS_COUPONS = 100;

  /** Typed in at the checkout. */
  static final String PUBLIC_CODE = "DROP10";

  static final int PUBLIC_CODES = 50;

  /** The services' own figures. */
  record Books(Stock stock, long paidOrders, long membersClaimed, long codesClaimed) {}

  record Stock(long onHand, long reserved, long available) {}

  private record Coupon(long claimed) {}

  private Sale() {}

  static void setUp(Clients admin) throws InterruptedException {
    var product =
        Map.of("name", "Limited sneaker", "price", 12_000, "currency", "EUR", "maxPerCustomer", 1);
    admin.inventory().put("/products/" + SKU, product).expect(201);
    admin.inventory().put("/products/" + SKU + "/stock", Map.of("onHand", UNITS)).expect(200);
    var members = Map.of("code", MEMBERS_COUPON, "percentOff", 20, "totalLimit", MEMBERS_COUPONS);
    admin.coupons().post("/coupons", members).expect(201);
    var code = Map.of("code", PUBLIC_CODE, "percentOff", 10, "totalLimit", PUBLIC_CODES);
    admin.coupons().post("/coupons", code).expect(201);
  }

  static Books books(Clients admin) throws InterruptedException {
    long paidOrders = 0;
    try (var paid = new Listing<>(admin.orders(), "/orders?status=CONFIRMED", Order.class)) {
      while (paid.next() != null) paidOrders++;
    }
    return new Books(
        admin.inventory().get("/products/" + SKU).expect(200).as(Stock.class),
        paidOrders,
        claimed(admin, MEMBERS_COUPON),
        claimed(admin, PUBLIC_CODE));
  }

  private static long claimed(Clients admin, String code) throws InterruptedException {
    return admin.coupons().get("/coupons/" + code).expect(200).as(Coupon.class).claimed();
  }
}
