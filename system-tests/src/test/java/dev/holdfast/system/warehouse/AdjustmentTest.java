package dev.holdfast.system.warehouse;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.warehouse.Depot.DEPOT;
import static dev.holdfast.system.warehouse.Depot.adjust;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AdjustmentTest {
  private final String sku = product(500, 10);

  @Test
  void oneKeySentManyTimesAtOnceAdjustsOnceAndGetsOneAnswer() {
    var client = DEPOT.newKey();

    var answers = Crowd.of(20, n -> adjust(client, sku, 5).expect(200));

    assertThat(answers.stream().map(Answer::body).distinct()).hasSize(1);
    assertThat(answers.getFirst().number("/onHand")).isEqualTo(15);
    assertStock(sku, 15, 0);
  }

  @Test
  void aKeyIsRequiredAndBelongsToOneAdjustmentOfOneProduct() {
    var client = DEPOT.newKey();
    adjust(client, sku, 5).expect(200);

    adjust(DEPOT, sku, 5).expect(400, "IDEMPOTENCY_KEY_MISSING");
    adjust(client, sku, 6).expect(422, "IDEMPOTENCY_KEY_REUSED");
    assertThat(adjust(client, product(500, 0), 5).number("/onHand")).isEqualTo(5);
    assertStock(sku, 15, 0);
  }

  @Test
  void onHandNeverFallsBelowZero() {
    var answers = Crowd.of(20, n -> adjust(sku, -3));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("200", 3, "409 INSUFFICIENT_STOCK", 17));
    assertStock(sku, 1, 0);
  }

  @Test
  void aRefusalStaysWithItsKey() {
    var client = DEPOT.newKey();
    adjust(client, sku, -11).expect(409, "INSUFFICIENT_STOCK");
    adjust(sku, 5).expect(200);

    adjust(client, sku, -11).expect(409, "INSUFFICIENT_STOCK");
  }

  @Test
  void aBadAdjustmentChangesNothing() {
    var path = "/products/" + sku + "/stock-adjustments";

    adjust(sku, 0).expectInvalid("delta");
    adjust(sku, Long.MIN_VALUE).expectInvalid("delta");
    adjust(sku, 1_000_000_000_000L).expectInvalid("delta");
    DEPOT.newKey().post(path, Map.of("reason", "Found")).expectInvalid("delta");
    DEPOT.newKey().post(path, Map.of("delta", 1)).expectInvalid("reason");
    DEPOT
        .newKey()
        .post(path, Map.of("delta", 1, "reason", "x".repeat(501)))
        .expectInvalid("reason");
    adjust("NOWHERE", 1).expect(404, "PRODUCT_NOT_FOUND");
    adjust(inventory("x", "storefront", "payments", "monitor").newKey(), sku, 1).expect(403);

    assertStock(sku, 10, 0);
  }
}
