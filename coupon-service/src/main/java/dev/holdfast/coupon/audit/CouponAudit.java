package dev.holdfast.coupon.audit;

import dev.holdfast.platform.audit.Audit;
import dev.holdfast.platform.audit.Audit.Rule;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What must be true of the coupons at any instant. */
@Configuration(proxyBeanMethods = false)
class CouponAudit {
  private static final Rule CLAIMED_EQUALS_ISSUED =
      new Rule(
          "CLAIMED_EQUALS_ISSUED",
          """
          SELECT code AS subject,
                 format('The counter says %s, and %s are issued.', coalesce(claimed, 0), coalesce(issued, 0)) AS detail
          FROM claim_counters
          FULL JOIN (SELECT code, count(*) AS issued FROM issued_coupons GROUP BY code) AS actual USING (code)
          WHERE coalesce(claimed, 0) <> coalesce(issued, 0)""");

  private static final Rule CUSTOMER_CLAIMS_EQUAL_ISSUED =
      new Rule(
          "CUSTOMER_CLAIMS_EQUAL_ISSUED",
          """
          SELECT code AS subject,
                 format('The counter of %s says %s, and %s are issued.',
                        customer_id, coalesce(claimed, 0), coalesce(issued, 0)) AS detail
          FROM customer_claims
          FULL JOIN (SELECT code, customer_id, count(*) AS issued FROM issued_coupons GROUP BY code, customer_id)
            AS actual USING (code, customer_id)
          WHERE coalesce(claimed, 0) <> coalesce(issued, 0)""");

  // An admin may set a limit below what is already claimed. Only claims made past it break it.
  private static final Rule WITHIN_TOTAL_LIMIT =
      new Rule(
          "WITHIN_TOTAL_LIMIT",
          """
          SELECT code AS subject, format('%s are claimed, and the limit is %s.', claimed, total_limit) AS detail
          FROM templates JOIN claim_counters USING (code)
          WHERE claimed > total_limit AND claimed > claimed_when_edited""");

  private static final Rule WITHIN_CUSTOMER_LIMIT =
      new Rule(
          "WITHIN_CUSTOMER_LIMIT",
          """
          SELECT code AS subject,
                 format('%s has %s, and the limit was never above %s.',
                        customer_id, claimed, highest_customer_limit) AS detail
          FROM templates JOIN customer_claims USING (code)
          WHERE claimed > highest_customer_limit""");

  private static final Rule USED_COUPON_IS_REDEEMED =
      new Rule(
          "USED_COUPON_IS_REDEEMED",
          """
          SELECT id AS subject, format('Its order %s has no live redemption of it.', order_id) AS detail
          FROM issued_coupons AS coupon
          WHERE order_id IS NOT NULL AND NOT EXISTS (
            SELECT FROM redemptions
            WHERE order_id = coupon.order_id AND coupon_id = coupon.id AND status = 'REDEEMED')""");

  // A coupon names one order, so this also finds a coupon that two orders have redeemed.
  private static final Rule REDEMPTION_HOLDS_ITS_COUPON =
      new Rule(
          "REDEMPTION_HOLDS_ITS_COUPON",
          """
          SELECT order_id AS subject, format('Its coupon %s is not used by it.', coupon_id) AS detail
          FROM redemptions AS redemption
          WHERE status = 'REDEEMED' AND NOT EXISTS (
            SELECT FROM issued_coupons WHERE id = redemption.coupon_id AND order_id = redemption.order_id)""");

  private static final Rule ORDERS_CLAIM_ENDS_WITH_IT =
      new Rule(
          "ORDERS_CLAIM_ENDS_WITH_IT",
          """
          SELECT id AS subject, 'An order claimed it and let go, but it is not back in the pool.' AS detail
          FROM issued_coupons WHERE claimed_by_order AND order_id IS NULL""");

  private static final Rule COUPON_HAS_ITS_TERMS =
      new Rule(
          "COUPON_HAS_ITS_TERMS",
          """
          SELECT id AS subject, format('Revision %s of the terms is missing.', revision) AS detail
          FROM issued_coupons AS coupon
          WHERE NOT EXISTS (SELECT FROM terms_revisions WHERE id = coupon.revision)""");

  @Bean
  Audit audit() {
    return new Audit(
        """
        SELECT (SELECT count(*) FROM templates) + (SELECT count(*) FROM issued_coupons)
             + (SELECT count(*) FROM redemptions)""",
        List.of(
            CLAIMED_EQUALS_ISSUED,
            CUSTOMER_CLAIMS_EQUAL_ISSUED,
            WITHIN_TOTAL_LIMIT,
            WITHIN_CUSTOMER_LIMIT,
            USED_COUPON_IS_REDEEMED,
            REDEMPTION_HOLDS_ITS_COUPON,
            ORDERS_CLAIM_ENDS_WITH_IT,
            COUPON_HAS_ITS_TERMS));
  }
}
