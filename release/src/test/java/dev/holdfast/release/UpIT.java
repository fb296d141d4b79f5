package dev.holdfast.release;

import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Client;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class UpIT {
  private static final Map<String, Object> ONE_MUG =
      Map.of("lines", List.of(Map.of("sku", "MUG", "quantity", 1)));

  private final Ports ports = Ports.free();
  private Process launcher;

  @AfterEach
  void killLauncher() throws InterruptedException {
    if (launcher != null) launcher.destroyForcibly().waitFor();
  }

  @Test
  @Timeout(value = 600, threadMode = SEPARATE_THREAD)
  void ordersKeysAndTokensSurviveARestart(@TempDir Path parent) throws Exception {
    var holdfast = Unpacked.in(parent);
    var folder = "--data-dir=" + parent.resolve("my data");
    var token = holdfast.run("token", folder, "--subject=ops", "--scope=admin").expect(0).out();
    var inventory = Client.of(Service.INVENTORY.url(ports, 1)).token(token);
    var orders = Client.of(Service.ORDER.url(ports, 1)).token(token).header("Prefer", "wait=30");

    start(holdfast, folder);
    inventory
        .put("/products/MUG", Map.of("name", "Mug", "price", 1250, "currency", "EUR"))
        .expect(201);
    inventory.put("/products/MUG/stock", Map.of("onHand", 1)).expect(200);
    var order = orders.key("first").post("/orders", ONE_MUG).expect(201);
    stop();

    start(holdfast, folder);
    assertThat(orders.key("first").post("/orders", ONE_MUG).expect(201).json())
        .isEqualTo(order.json());
    orders.key("second").post("/orders", ONE_MUG).expect(409, "INSUFFICIENT_STOCK");
    orders.post("/orders/" + order.text("/id") + "/cancel").expect(200);
    orders.key("third").post("/orders", ONE_MUG).expect(201);
    stop();
  }

  private void start(Unpacked holdfast, String folder) throws Exception {
    launcher =
        holdfast
            .command("up", folder, "--postgres-bin=bundled", "--base-port=" + ports.base())
            .redirectErrorStream(true)
            .start();
    var said = new StringBuilder();
    var ready =
        launcher
            .inputReader()
            .lines()
            .peek(line -> said.append(line).append('\n'))
            .anyMatch(line -> line.startsWith("Holdfast is ready"));
    assertThat(ready).as("%s", said).isTrue();
    assertThat(launcher.inputReader().readLine())
        .contains(Service.ORDER.url(ports, 1) + "/console");
  }

  private void stop() throws InterruptedException {
    var parts = launcher.descendants().toList();
    launcher.toHandle().destroy();

    assertThat(launcher.waitFor()).isZero();
    assertThat(parts).isNotEmpty();
    // An orphan that has ended stays listed, without a command, if the system's init is lazy.
    eventually().until(() -> parts.stream().allMatch(part -> part.info().command().isEmpty()));
  }
}
