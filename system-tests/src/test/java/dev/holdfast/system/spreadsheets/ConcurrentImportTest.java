package dev.holdfast.system.spreadsheets;

import static dev.holdfast.system.Shop.assertAuditsClean;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.stock;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.system.spreadsheets.Sheets.ADMIN;
import static dev.holdfast.system.spreadsheets.Sheets.CSV;
import static dev.holdfast.system.spreadsheets.Sheets.createdAndUpdated;
import static dev.holdfast.system.spreadsheets.Sheets.errors;
import static dev.holdfast.system.spreadsheets.Sheets.file;
import static dev.holdfast.system.spreadsheets.Sheets.importing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.Shop;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ConcurrentImportTest {
  private static final Executor THREADS = Thread::startVirtualThread;
  private static final int ROWS = 6000; // more than one statement's worth

  @Test
  void anImportAmidOrdersCountsAdjustmentsAndEditsLosesNothing() {
    var mark = unique("RUSH");
    IntFunction<String> sku = n -> mark + "-" + (10_000 + n);
    importing(
            file("sku,name,price,currency,on_hand", ROWS, n -> sku.apply(n) + ",Mug,1,EUR,100000"))
        .expect(200);
    var first = sku.apply(0);
    var counted = sku.apply(1);
    var last = sku.apply(ROWS - 1);
    var countedAt = stock(first).text("/countedAt");
    var backwards =
        file(
            "sku,price,on_hand",
            ROWS,
            n -> sku.apply(ROWS - 1 - n) + (n == ROWS - 2 ? ",2," : ",2,50000"));
    long deadlocks = deadlocks();

    var imported =
        CompletableFuture.supplyAsync(
            () -> CSV.post("/product-imports?countedAt=" + countedAt, backwards), THREADS);
    var rounds =
        Crowd.of(
            16,
            n -> {
              int round = 0;
              do {
                var lines = List.of(line(last, 1), line(counted, 1), line(first, 1));
                place("buyer-" + n, Map.of("lines", lines)).expect(201);
                if (n == 0) adjust(last, 1);
                if (n == 1) count(counted, 70_000 + round);
                if (n == 2)
                  ADMIN.patch("/products/" + last, Map.of("name", "Mug " + round)).expect(200);
                round++;
              } while (!imported.isDone());
              return round;
            });

    assertThat(createdAndUpdated(imported.join())).containsExactly(0L, (long) ROWS);
    int orders = rounds.stream().mapToInt(Integer::intValue).sum();
    assertStock(first, 50_000, orders);
    assertStock(last, 50_000 + rounds.get(0), orders);
    assertStock(counted, 70_000 + rounds.get(1) - 1, orders);
    assertThat(stock(last).text("/name")).isEqualTo("Mug " + (rounds.get(2) - 1));
    assertThat(stock(last).number("/price")).isEqualTo(200);
    assertThat(deadlocks()).isEqualTo(deadlocks);
    assertAuditsClean();
  }

  @Test
  void whatChangesBetweenTheCheckAndTheWriteIsKept() throws Exception {
    var gate = product(100, 1);
    var other = gate + "-new";
    var file = "sku,name,price,currency,on_hand\n" + gate + ",,2,,5\n" + other + ",Mug,3,EUR,5";

    var answer =
        whileHeldAt(
            gate,
            () -> importing(file),
            () -> {
              var product = Map.of("name", "Cup", "brand", "Acme", "price", 1, "currency", "EUR");
              ADMIN.put("/products/" + other, product).expect(201);
              count(other, 8);
              adjust(gate, 2);
            });

    assertThat(createdAndUpdated(answer)).containsExactly(0L, 2L);
    assertThat(stock(other).body())
        .contains("\"name\":\"Mug\"", "\"brand\":\"Acme\"", "\"price\":300,");
    assertStock(other, 8, 0);
    assertStock(gate, 7, 0);
  }

  @Test
  void aCountThatGoesStaleAfterTheCheckUndoesTheWholeImport() throws Exception {
    var sku = product(100, 1);
    var query = "?countedAt=" + stock(sku).text("/countedAt");

    var answer =
        whileHeldAt(
            sku,
            () -> CSV.post("/product-imports" + query, "sku,price,on_hand\n" + sku + ",2,5"),
            () -> count(sku, 8));

    assertThat(errors(answer)).singleElement().asString().startsWith("2: on_hand \"5\" is stale");
    assertThat(stock(sku).number("/price")).isEqualTo(100);
    assertStock(sku, 8, 0);
  }

  @Test
  void aFourthImportIsToldToComeBack() throws Exception {
    var sku = product(100, 1);
    var file = "sku,name,price,currency\n" + sku + ",,2,\n" + sku + "-new,Mug,1,EUR";
    var answers = new CompletableFuture<List<Answer>>();

    whileHeldAt(
            sku,
            () -> importing(file),
            () -> {
              answers.completeAsync(() -> Crowd.of(2, n -> importing(file)), THREADS);
              awaitBlocked(3);
              assertThat(importing(file).expect(503, "BUSY").header("Retry-After")).isNotEmpty();
            })
        .expect(200);

    assertThat(answers.join()).map(Sheets::createdAndUpdated).containsOnly(List.of(0L, 2L));
  }

  /** Stops an import at a product's lock, which it reaches once it has checked the whole file. */
  private static Answer whileHeldAt(String sku, Supplier<Answer> importer, Runnable meanwhile)
      throws Exception {
    var database = Shop.STACK.database(Service.INVENTORY);
    CompletableFuture<Answer> answer;
    try (var holder =
            DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
        var lock =
            holder.prepareStatement("SELECT FROM products WHERE sku = ? FOR NO KEY UPDATE")) {
      holder.setAutoCommit(false);
      lock.setString(1, sku);
      lock.execute();
      answer = CompletableFuture.supplyAsync(importer, THREADS);
      awaitBlocked(1);
      meanwhile.run();
    }
    return answer.join();
  }

  private static void awaitBlocked(int sessions) {
    var blocked =
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    await()
        .atMost(Duration.ofSeconds(30))
        .until(
            () -> database(Service.INVENTORY).sql(blocked).query(Long.class).single() >= sessions);
  }

  /** The services retry a deadlock, so only PostgreSQL can tell of one. */
  private static long deadlocks() {
    return database(Service.INVENTORY)
        .sql("SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()")
        .query(Long.class)
        .single();
  }

  private static void count(String sku, long onHand) {
    ADMIN.put("/products/" + sku + "/stock", Map.of("onHand", onHand)).expect(200);
  }

  private static void adjust(String sku, long delta) {
    ADMIN
        .newKey()
        .post("/products/" + sku + "/stock-adjustments", Map.of("delta", delta, "reason", "found"))
        .expect(200);
  }
}
