package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.coupons.Coupons.ADMIN;
import static dev.holdfast.system.coupons.Coupons.claim;
import static dev.holdfast.system.coupons.Coupons.each;
import static dev.holdfast.system.coupons.Coupons.issue;
import static dev.holdfast.system.coupons.Coupons.limitedCoupon;
import static dev.holdfast.system.coupons.Coupons.violations;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CouponAuditTest {
  private final String code = limitedCoupon(5, 2);
  private final UUID used = UUID.fromString(issue("ada", code));
  private final UUID unused = UUID.fromString(issue("ada", code));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          CLAIMED_EQUALS_ISSUED        | claim_counters  | claimed                | 3          | 2          | code = :code
          CUSTOMER_CLAIMS_EQUAL_ISSUED | customer_claims | claimed                | 1          | 2          | code = :code
          WITHIN_TOTAL_LIMIT           | templates       | total_limit            | 1          | 5          | code = :code
          WITHIN_CUSTOMER_LIMIT        | templates       | highest_customer_limit | 1          | 2          | code = :code
          USED_COUPON_IS_REDEEMED      | redemptions     | status                 | 'RELEASED' | 'REDEEMED' | coupon_id = :used
          REDEMPTION_HOLDS_ITS_COUPON  | issued_coupons  | order_id               | NULL       | :order     | id = :used
          ORDERS_CLAIM_ENDS_WITH_IT    | issued_coupons  | claimed_by_order       | true       | false      | id = :unused
          COUPON_HAS_ITS_TERMS         | issued_coupons  | revision               | -revision  | -revision  | id = :unused
          """)
  void eachRuleFindsItsFault(
      String rule, String table, String column, String wrong, String right, String row) {
    var order = place("ada", basket(product(100, 1), 1, "couponId", used)).expect(201).text("/id");
    var names =
        Map.of("code", code, "used", used, "unused", unused, "order", UUID.fromString(order));
    var jdbc = database(Service.COUPON);

    jdbc.sql(update(table, column, wrong, row)).params(names).update();
    try {
      assertThat(each("rule", violations())).containsExactly(rule);
    } finally {
      jdbc.sql(update(table, column, right, row)).params(names).update();
    }

    assertThat(violations()).isEmpty();
  }

  @Test
  void aLimitLoweredBelowWhatIsClaimedStopsClaimsAndIsNoViolation() {
    ADMIN
        .put("/coupons/" + code, Map.of("percentOff", 10, "totalLimit", 1, "perCustomerLimit", 1))
        .expect(200);

    claim("bob", code).expect(409, "COUPON_SOLD_OUT");
    assertThat(violations()).isEmpty();
  }

  private static String update(String table, String column, String value, String row) {
    return "UPDATE %s SET %s = %s WHERE %s".formatted(table, column, value, row);
  }
}
