package dev.holdfast.system.operations;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.operations.Site.oneOf;
import static dev.holdfast.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.holdfast.launcher.folder.Folders;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Runs the commands in docs/operations.md, and then does what that page forbids. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RestoreTest {
  private static Site site;
  private static Path postgresTools;

  @BeforeAll
  static void start() throws Exception {
    site = new Site(1);
    var binaries = "SELECT setting FROM pg_config WHERE name = 'BINDIR'";
    postgresTools = Path.of(site.database(ORDER).sql(binaries).query(String.class).single());
    assumeTrue(
        Files.exists(postgresTools.resolve("pg_basebackup")),
        "The bundled PostgreSQL comes without the backup tools");
  }

  @AfterAll
  static void stop() throws IOException {
    site.close();
    Folders.deleteIfExists(beside("backup"));
    Folders.deleteIfExists(beside("data.old"));
  }

  @Test
  @Order(1)
  void aBackupTakenUnderTrafficComesBackWholeAndItsOpenOrdersAreDecided() throws Exception {
    site.addProduct("MUG", 1_000_000);
    site.addCoupon("TEN", 1);
    // This order's next event is then in Kafka, which the restore throws away.
    site.part("coupon").stop();
    var halfWay = site.placePending(oneOf("MUG", "TEN"));
    var told = new CopyOnWriteArrayList<Answer>();
    var open = new AtomicBoolean(true);
    var traffic = CompletableFuture.runAsync(() -> Crowd.of(8, n -> shop(open, told)));
    List<Answer> toldBefore;
    try {
      eventually().until(() -> told.size() >= 50);
      toldBefore = List.copyOf(told);
      run(commandsUnder("### Back up"));
    } finally {
      open.set(false);
      traffic.join();
    }
    var afterTheBackup = buy("MUG");

    site.down();
    run(commandsUnder("### Restore"));
    site.up();

    assertThat(site.awaitSettled(halfWay)).isEqualTo("RESERVED");
    var orders = site.admin(ORDER);
    eventually().until(() -> orders.all("/orders?status=PENDING").isEmpty());
    var restored = orders.all("/orders?limit=1000");
    assertThat(restored).allMatch(order -> order.get("status").asString().equals("RESERVED"));
    assertThat(restored.stream().map(order -> order.get("id").asString()))
        .containsAll(toldBefore.stream().map(order -> order.text("/id")).toList())
        .doesNotContain(afterTheBackup.text("/id"));
    assertThat(site.reserved("MUG")).isEqualTo(restored.size());
    assertThat(site.admin(COUPON).get("/coupons/TEN").number("/claimed")).isEqualTo(1);
    for (var service : Service.values()) {
      assertThat(site.admin(service).get("/audit").json().get("violations")).isEmpty();
      assertThat(site.admin(service).all("/dead-letters")).isEmpty();
    }
    buy("MUG");
  }

  @Test
  @Order(2)
  void inventoryRestoredAloneIsRefusedAndSellsNoUnitTwice() throws Exception {
    site.addProduct("LAST", 1);
    var login = "PGPASSWORD=$(cat \"$DATA/secrets/postgres\") PGHOST=127.0.0.1 PGUSER=postgres ";
    run(login + "pg_dump -p $PORT -Fc -f \"$DATA/inventory.dump\" inventory");
    buy("LAST");
    var inventory = site.part("inventory");
    inventory.stop();
    run(login + "pg_restore -p $PORT --clean -d inventory \"$DATA/inventory.dump\"");

    var starter = Executors.newSingleThreadExecutor();
    try {
      var neverReady = starter.submit(() -> start(inventory));
      eventually()
          .ignoreExceptions()
          .until(() -> site.health(INVENTORY, 1, "").body().contains("older than Kafka"));

      site.health(INVENTORY, 1, "/readiness").expect(503);
      site.placePending(oneOf("LAST"));
      assertThat(site.reserved("LAST")).as("the forgotten unit, not sold again").isZero();
      assertThat(site.log("inventory")).containsOnlyOnce("This database is older than Kafka");
      assertThat(neverReady).isNotDone();
    } finally {
      starter.shutdownNow();
      starter.close();
    }
  }

  private static Part start(Part part) throws Exception {
    part.start();
    return part;
  }

  private static boolean shop(AtomicBoolean open, List<Answer> told) {
    while (open.get()) told.add(buy("MUG"));
    return true;
  }

  private static Answer buy(String sku) {
    return site.customer("buyer", 1).newKey().post("/orders", oneOf(sku)).expect(201);
  }

  private static String commandsUnder(String heading) throws IOException {
    var page = Files.readString(Path.of("../docs/operations.md"));
    return page.split(heading + "\n", 2)[1].split("```sh\n", 2)[1].split("```", 2)[0];
  }

  private static void run(String script) throws Exception {
    var shell = new ProcessBuilder("sh", "-ec", script).redirectErrorStream(true);
    var variables = shell.environment();
    variables.put("PATH", postgresTools + File.pathSeparator + variables.get("PATH"));
    variables.put("DATA", site.folder.root().toString());
    variables.put("BACKUP", beside("backup").toString());
    variables.put("PORT", Integer.toString(site.ports.postgres()));
    var process = shell.start();
    var output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }

  private static Path beside(String name) {
    return site.folder.root().resolveSibling(name);
  }
}
