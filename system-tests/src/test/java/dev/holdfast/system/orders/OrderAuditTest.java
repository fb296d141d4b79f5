package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertAuditsClean;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderAuditTest {
  @ParameterizedTest
  @CsvSource({"refunds, REFUNDS_DO_NOT_MATCH_PAYMENT", "receipts, STATUS_DOES_NOT_MATCH_PAYMENTS"})
  void aLostRefundOrPaymentIsFound(String lost, String rule) {
    var order = place("ada", basket(product(900, 1), 1)).expect(201);
    pay(order, "first").expect(200);
    pay(order, "second").expect(409, "ALREADY_PAID");
    var id = order.text("/id");
    var database = database(Service.ORDER);
    var state =
        database
            .sql("SELECT state FROM orders WHERE id = ?::uuid")
            .param(id)
            .query(String.class)
            .single();

    database
        .sql(
            "UPDATE orders SET state = jsonb_set(state::jsonb, ARRAY['account', ?], '[]')::json WHERE id = ?::uuid")
        .params(lost, id)
        .update();
    var report = admin(Service.ORDER).get("/audit");
    database.sql("UPDATE orders SET state = ?::json WHERE id = ?::uuid").params(state, id).update();

    assertThat(List.of(report.text("/violations/0/rule"), report.text("/violations/0/subject")))
        .containsExactly(rule, id);
    assertAuditsClean();
  }
}
