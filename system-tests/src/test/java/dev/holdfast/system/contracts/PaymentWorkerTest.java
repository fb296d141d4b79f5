package dev.holdfast.system.contracts;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.cancel;
import static dev.holdfast.system.Shop.cancelWithRefund;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.Host;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example's jar as its guide says to. */
class PaymentWorkerTest {
  private static final String JAR = "../examples/payment-worker/target/payment-worker.jar";

  private final String sku = product(500, 10);
  private Process worker;
  private Path log;

  @AfterEach
  void stopWorker() throws InterruptedException {
    if (worker != null) worker.destroyForcibly().waitFor();
  }

  @Test
  void paysOrdersThatNameAGoodCardAndRefundsThem(@TempDir Path folder) throws IOException {
    try (var group = Consumers.ofNewOrders("payment-worker")) {
      group.commitSync();
    }
    var withoutCard = place("ada", basket(sku, 1)).expect(201);
    var declined = placeWith("declined");
    var cancelled = placeWith("visa-4242");
    cancel(cancelled).expect(200);
    var paid = placeWith("visa-4242");

    start(folder);
    awaitOrder(paid, "/status", "CONFIRMED");
    cancelWithRefund(paid).expect(200);
    awaitOrder(paid, "/refunds/0/status", "PAID");

    eventually().until(() -> Files.readString(log).contains("Declined " + declined.text("/id")));
    assertThat(reread(paid).json().get("payments")).hasSize(1);
    assertThat(List.of(withoutCard, declined, cancelled))
        .allSatisfy(order -> assertThat(reread(order).json().get("payments")).isEmpty());
  }

  private Answer placeWith(String card) {
    return place("ada", basket(sku, 2, "metadata", Map.of("card", card))).expect(201);
  }

  private void start(Path folder) throws IOException {
    log = folder.resolve("worker.log");
    var command = new ProcessBuilder(Host.java(), "-XX:TieredStopAtLevel=1", "-jar", JAR);
    command.environment().put("HOLDFAST_TOKEN", STACK.token("payment-worker", "payments"));
    command.environment().put("HOLDFAST_ORDER_URL", STACK.orderUrl().toString());
    command.environment().put("HOLDFAST_KAFKA", TestServers.kafkaBootstrapServers());
    worker = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  private void awaitOrder(Answer order, String pointer, String value) {
    eventually()
        .failFast(() -> assertThat(worker.isAlive()).as("%s", Files.readString(log)).isTrue())
        .untilAsserted(() -> assertThat(reread(order).text(pointer)).isEqualTo(value));
  }
}
