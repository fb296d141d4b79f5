package dev.holdfast.system.operations;

import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A constraint stands in for a bug that keeps inventory from reserving one product. */
class DeadLetterTest {
  private final Client inventory = admin(INVENTORY);
  private final String sku = product(500, 5);

  private Answer order;
  private String letter;

  @BeforeEach
  void parkAnOrder() {
    database(INVENTORY)
        .sql("ALTER TABLE outbox ADD CONSTRAINT bug CHECK (events !~ '\"" + sku + "\"') NOT VALID")
        .update();
    order =
        orders("unlucky")
            .header("Prefer", "respond-async")
            .newKey()
            .post("/orders", basket(sku, 2))
            .expect(202);
    var parked =
        eventually()
            .until(
                () ->
                    inventory.all("/dead-letters").stream()
                        .filter(each -> each.get("key").asString().equals(order.text("/id")))
                        .findAny(),
                found -> found.isPresent())
            .orElseThrow();
    assertThat(parked.get("type").asString()).isEqualTo("holdfast.order.placed.v1");
    assertThat(parked.get("cause").asString()).contains("\"bug\"");
    letter = "/dead-letters/" + parked.get("id").asString();
  }

  @AfterEach
  void fixTheBug() {
    database(INVENTORY).sql("ALTER TABLE outbox DROP CONSTRAINT IF EXISTS bug").update();
  }

  @Test
  void aParkedOrderHoldsUpNoOtherAndIsDecidedByItsReplay() {
    var other = product(500, 40);
    assertThat(Crowd.tally(Crowd.of(40, n -> place("lucky-" + n, basket(other, 1)))))
        .isEqualTo(Map.of("201", 40));
    inventory.post(letter + "/replay").expect(409, "REPLAY_FAILED");

    fixTheBug();
    inventory.post(letter + "/replay").expect(204);

    eventually().until(() -> reread(order).text("/status").equals("RESERVED"));
    assertStock(sku, 5, 2);
    inventory.post(letter + "/replay").expect(404, "DEAD_LETTER_NOT_FOUND");
  }

  @Test
  void aReplayAfterTheOrderHasEndedHoldsNothing() {
    fixTheBug();
    cancel(order).expect(200);

    inventory.post(letter + "/replay").expect(204);

    assertStock(sku, 5, 0);
  }

  @Test
  void anOrderWhoseEventWasDiscardedCanStillEnd() {
    inventory.delete(letter).expect(204);
    fixTheBug();

    assertThat(cancel(order).expect(200).text("/status")).isEqualTo("CANCELLED");
    assertStock(sku, 5, 0);
  }
}
