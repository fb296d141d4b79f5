package dev.holdfast.system.spreadsheets;

import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.spreadsheets.Sheets.createdAndUpdated;
import static dev.holdfast.system.spreadsheets.Sheets.export;
import static dev.holdfast.system.spreadsheets.Sheets.file;
import static dev.holdfast.system.spreadsheets.Sheets.importing;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * Times an import of new products, one that changes them all, and the export, while a buyer orders
 * ten times a second. It runs only when named: {@code -Dtest=ImportBenchmark -Drows=1000000}.
 */
class ImportBenchmark {
  private static final int ROWS = Integer.getInteger("rows", 100_000);
  private static final String HEADER =
      "sku,name,brand,price,currency,active,sale_starts_at,on_hand";

  @Test
  void measure() throws InterruptedException {
    var unlisted = product(100, 1_000_000);
    place("warm-up", basket(unlisted, 1)).expect(201);
    var created = catalogue(1);
    var changed = catalogue(2);

    var creation = time("new products", unlisted, () -> importing(created));
    // The first SKU is locked first, so its orders wait longest.
    var update = time("updates", sku(0), () -> importing(changed));
    var exported = time("export", unlisted, () -> export("?stock=true"));

    assertThat(createdAndUpdated(creation)).containsExactly((long) ROWS, 0L);
    assertThat(createdAndUpdated(update)).containsExactly(0L, (long) ROWS);
    assertThat(exported.lines().count()).isGreaterThan(ROWS);
  }

  /** Orders go on after the call, since the relay decodes a transaction only once it commits. */
  private static <T> T time(String name, String ordered, Supplier<T> call)
      throws InterruptedException {
    long start = System.nanoTime();
    var result = CompletableFuture.supplyAsync(call, Thread::startVirtualThread);
    var end = result.thenApply(done -> System.nanoTime());
    long longestOrder = 0;
    for (int ordersAfter = 0; ordersAfter < 5; ordersAfter += end.isDone() ? 1 : 0) {
      long placed = System.nanoTime();
      assertThat(place("buyer", basket(ordered, 1)).status()).isIn(201, 202);
      longestOrder = Math.max(longestOrder, System.nanoTime() - placed);
      Thread.sleep(Duration.ofMillis(100));
    }
    System.out.printf(
        "%,d rows, %s: %.1f s; longest order for %s: %.1f s%n",
        ROWS, name, (end.join() - start) / 1e9, ordered, longestOrder / 1e9);
    return result.join();
  }

  /** Out of order, as a prime stride scatters them. */
  private static byte[] catalogue(int version) {
    return file(HEADER, ROWS, n -> row((int) (n * 7919L % ROWS), version)).getBytes(UTF_8);
  }

  private static String row(int n, int version) {
    return "%s,Product %s in blue v%s,Brand %s,%s.99,EUR,true,2020-03-01T10:00:00Z,%s"
        .formatted(sku(n), n, version, n % 500, n % 900 + version, 100_000 * version);
  }

  private static String sku(int n) {
    return "P-" + (10_000_000 + n);
  }
}
