package dev.holdfast.order.store;

import dev.holdfast.platform.audit.Audit;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What must be true of the money on every order. */
@Configuration(proxyBeanMethods = false)
class OrderAudit {
  private static final Audit.Rule REFUNDS_MATCH_PAYMENTS =
      new Audit.Rule(
          "REFUNDS_DO_NOT_MATCH_PAYMENT",
          """
          SELECT id::text AS subject,
                 format('Payment %s of %s has refunds of %s.', reference, paid, refunded) AS detail
          FROM (SELECT id, status, state -> 'account' AS account FROM orders OFFSET 0) AS "order",
               LATERAL (SELECT receipt -> 'payment' ->> 'reference' AS reference,
                               (receipt -> 'payment' ->> 'amount')::bigint AS paid,
                               receipt ->> 'refusal' IS NOT NULL OR status = 'CANCELLED' AS owed_in_full
                        FROM json_array_elements(account -> 'receipts') AS receipt) AS payment,
               LATERAL (SELECT coalesce(sum((refund ->> 'amount')::bigint), 0) AS refunded
                        FROM json_array_elements(account -> 'refunds') AS refund
                        WHERE refund ->> 'paymentReference' = reference) AS refunds
          WHERE refunded > paid OR (owed_in_full AND refunded <> paid)""");

  private static final Audit.Rule PAID_EXACTLY_ONCE =
      new Audit.Rule(
          "STATUS_DOES_NOT_MATCH_PAYMENTS",
          """
          SELECT id::text AS subject, format('It is %s with %s accepted payments.', status, accepted) AS detail
          FROM orders,
               LATERAL (SELECT count(*) AS accepted FROM json_array_elements(state #> '{account,receipts}') AS receipt
                        WHERE receipt ->> 'refusal' IS NULL) AS payments
          WHERE CASE WHEN status IN ('CONFIRMED', 'SHIPPED') THEN accepted <> 1
                     WHEN status = 'CANCELLED' THEN accepted > 1
                     ELSE accepted > 0 END""");

  @Bean
  Audit audit() {
    return new Audit(
        "SELECT count(*) FROM orders", List.of(REFUNDS_MATCH_PAYMENTS, PAID_EXACTLY_ONCE));
  }
}
