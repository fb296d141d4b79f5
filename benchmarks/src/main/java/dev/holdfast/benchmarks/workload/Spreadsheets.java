package dev.holdfast.benchmarks.workload;

import static dev.holdfast.benchmarks.workload.Shop.check;
import static dev.holdfast.launcher.terminal.Text.count;

import dev.holdfast.benchmarks.report.Finding;
import dev.holdfast.benchmarks.report.Report;
import dev.holdfast.benchmarks.workload.Timed.Page;
import dev.holdfast.launcher.client.RestClient;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.process.Concurrently.Step;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;

/** Imports and exports, and searches of a very large catalogue. */
public record Spreadsheets(Shop shop, Sizes sizes, Report report) {
  private static final Duration SEARCH_TARGET = Duration.ofMillis(100);
  private static final int FIRST_NUMBER = 1_000_000;
  private static final List<String> COLOURS =
      List.of("Red", "Blue", "Green", "Black", "White", "Olive", "Sand");
  private static final List<String> THINGS =
      List.of("mug", "shirt", "lamp", "chair", "kettle", "poster", "sneaker", "scarf", "wallet");

  private record Imported(int created, int updated) {}

  /** Imports new products, then changes every one of them while they are being ordered. */
  public void importUnderOrders() throws IOException, InterruptedException {
    var prefix = Shop.newName();
    int rows = sizes.rows;
    var target = Duration.ofSeconds(10);
    upload("import of " + count(rows, "new row"), sheet(prefix, rows, 1), rows, target);

    var changed = sheet(prefix, rows, 2);
    var importing = new AtomicBoolean(true);
    var waits = new ArrayList<Duration>();
    Step importer =
        () -> {
          upload("import of " + count(rows, "changed row"), changed, rows, target);
          importing.set(false);
        };
    Step buyer =
        () -> {
          var random = new Random(1);
          do {
            waits.add(Timed.run(() -> shop.order(sku(prefix, random.nextInt(rows)), 900)));
          } while (importing.get());
        };
    Concurrently.run(List.of(importer, buyer));
    var what = "import, the longest wait of an order for one of its products";
    report.add(
        Finding.of(what, Collections.max(waits), Duration.ofSeconds(5))
            .noting(count(waits.size(), "order") + ", one at a time"));
  }

  public void largeCatalogue() throws IOException, InterruptedException {
    var prefix = Shop.newName();
    int rows = sizes.products;
    var target = Duration.ofSeconds(100);
    upload("catalogue, import of " + count(rows, "row"), sheet(prefix, rows, 1), rows, target);

    var inventory = shop.admin().inventory();
    search("first page", "");
    search("search for a common word", "q=kettle");
    search("search for two words", "q=" + RestClient.encode("olive lamp"));
    search("search for a brand", "q=maker417");
    search("search for one SKU", "q=" + sku(prefix, rows - 1));
    search("search for an unknown word", "q=zeppelin");
    search("search for two unknown letters", "q=zq");
    // Ten SKUs in the middle of the catalogue start like this one.
    var middle = sku(prefix, rows / 2).replaceFirst(".$", "");
    var deep = Page.of(inventory, "/products?limit=1&q=" + middle).nextCursor();
    if (deep != null) {
      search("deep page", "cursor=" + RestClient.encode(deep));
      search("deep page of a search", "q=kettle&cursor=" + RestClient.encode(deep));
    }
    export(prefix, rows);
  }

  private void export(String prefix, int rows) throws InterruptedException, IOException {
    var client = shop.admin().inventory().withHeader("Accept", "text/csv");
    var start = Instant.now();
    var reply = client.get("/products?stock=true").expect(200);
    var time = Duration.between(start, Instant.now());
    long exported = reply.text().lines().filter(line -> line.contains(prefix)).count();
    check(exported == rows, "the export has %d of %d products", exported, rows);
    report.add(Finding.of("catalogue, export with stock", Finding.text(time)));
  }

  private void search(String what, String query) throws IOException, InterruptedException {
    var inventory = shop.admin().inventory();
    report.add(Timed.read("catalogue, " + what, inventory, "/products?" + query, SEARCH_TARGET));
  }

  private void upload(String what, BodyPublisher sheet, int rows, Duration target)
      throws IOException, InterruptedException {
    var client = shop.admin().inventory().withHeader("Content-Type", "text/csv");
    Step upload =
        () -> {
          var done = client.send("POST", "/product-imports", sheet).expect(200).as(Imported.class);
          check(done.created() + done.updated() == rows, "%d rows gave %s", rows, done);
        };
    report.add(Finding.of(what, shop.time(what, target, upload), target));
  }

  /** Each edition has other prices and other stock. */
  private static BodyPublisher sheet(String prefix, int rows, int edition) {
    var csv = new StringBuilder("sku,name,brand,price,currency,on_hand\n");
    var random = new Random(1);
    for (int row = 0; row < rows; row++) {
      var name = pick(COLOURS, random) + " " + pick(THINGS, random) + " " + random.nextInt(10_000);
      var brand = "Maker" + random.nextInt(1_000);
      var price = (edition + random.nextInt(200)) + ".99";
      csv.append(String.join(",", sku(prefix, row), name, brand, price, "USD", edition + "0000\n"));
    }
    return BodyPublishers.ofString(csv.toString());
  }

  private static String sku(String prefix, int row) {
    return prefix + "-" + (FIRST_NUMBER + row);
  }

  private static String pick(List<String> words, Random random) {
    return words.get(random.nextInt(words.size()));
  }
}
