package dev.holdfast.benchmarks.workload;

import static dev.holdfast.benchmarks.workload.Shop.AMPLE;
import static dev.holdfast.benchmarks.workload.Shop.check;
import static dev.holdfast.launcher.terminal.Text.count;

import dev.holdfast.benchmarks.load.Pace;
import dev.holdfast.benchmarks.report.Finding;
import dev.holdfast.benchmarks.report.Report;
import dev.holdfast.benchmarks.workload.Timed.Page;
import dev.holdfast.launcher.Holdfast;
import dev.holdfast.launcher.client.RestClient;
import dev.holdfast.launcher.process.Program;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and the audit, once very many orders are stored. */
public record StoredOrders(Shop shop, Sizes sizes, Report report) {
  private static final Duration READ_TARGET = Duration.ofMillis(50);
  private static final Duration AUDIT_TARGET_PER_MILLION = Duration.ofMinutes(2);
  private static final String AUDIT_HEAP = "-Xmx128m";
  private static final List<String> STATUSES =
      List.of("PENDING", "RESERVED", "CONFIRMED", "SHIPPED", "REJECTED", "EXPIRED", "CANCELLED");

  /** Two for each regular customer, so that each has a history and its latest has a reference. */
  private static final int LEAST_FILL = 4_000;

  private static final int LEDGER_DEPTH = 20;

  public void read(Pace pace, double hotRate) throws IOException, InterruptedException {
    var sku = fill(pace, hotRate).skus().getFirst();
    report.add(Finding.of("stored, for the reads below", count(shop.ordersStored(), "order")));
    readOrders();
    readLedger(sku);
  }

  /** Runs {@code holdfast audit} as the script would, but in a heap that the orders cannot fit. */
  public void audit(Pace pace, double hotRate) throws IOException, InterruptedException {
    if (shop.ordersStored() < sizes.orders) fill(pace, hotRate);
    var folder = shop.deployment().folder();
    var arguments = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    arguments.addAll(List.of(AUDIT_HEAP, "-Dholdfast.terminal=false", Holdfast.class.getName()));
    arguments.add("audit");
    arguments.add("--data-dir=" + folder.root());
    arguments.add("--base-port=" + shop.deployment().ports().base());
    var audit = Program.java(arguments, Map.of(), folder.root());

    long orders = shop.ordersStored();
    var target = AUDIT_TARGET_PER_MILLION.multipliedBy(orders).dividedBy(1_000_000);
    var what = "audit of " + count(orders, "order");
    var time = shop.time(what, target, () -> audit.run("get a clean audit", folder.log("audit")));
    report.add(Finding.of(what, time, target).noting("clean, with " + AUDIT_HEAP));
  }

  private Shelf fill(Pace pace, double hotRate) throws IOException, InterruptedException {
    long missing = Math.max(LEAST_FILL, sizes.orders - shop.ordersStored());
    var shelf = shop.stock(AMPLE);
    shop.place(shelf.oneUnit().withUnique("reference"), pace.until(missing, hotRate));
    return shelf;
  }

  private void readOrders() throws IOException, InterruptedException {
    var orders = shop.admin().orders();
    // One customer's orders are spread over the whole history, so half of them lead deep into it.
    var ofCustomer = "customerId=" + Shop.REGULAR + 1;
    var history = Page.of(orders, "/orders?limit=1000&" + ofCustomer).items();
    check(history.size() > 1, "a regular customer has %d orders", history.size());
    int half = history.size() / 2;
    var deep = Page.of(orders, "/orders?limit=" + half + "&" + ofCustomer).nextCursor();
    var latest = history.getFirst();
    var reference = "reference=" + latest.required("reference").asString();

    list("GET /orders", orders, "/orders?limit=50", deep);
    for (var status : STATUSES) {
      list("GET /orders?status=" + status, orders, "/orders?status=" + status, deep);
    }
    list("GET /orders?customerId=", orders, "/orders?" + ofCustomer, deep);
    list("GET /orders?reference=", orders, "/orders?" + reference, null);
    list("GET /orders?refundDue=true", orders, "/orders?refundDue=true", deep);
    get("GET /orders/{id}", orders, "/orders/" + history.get(half).required("id").asString());
    var timeline = "/orders/" + history.get(half).required("id").asString() + "/timeline";
    get("GET /orders/{id}/timeline", orders, timeline);
    get("GET /overview", orders, "/overview");
    var reservation = "/reservations/" + latest.required("id").asString();
    get("GET /reservations/{orderId}", shop.admin().inventory(), reservation);
  }

  private void readLedger(String sku) throws IOException, InterruptedException {
    var inventory = shop.admin().inventory();
    var ledger = "/products/" + sku + "/ledger?limit=";
    String deep = null;
    for (int page = 0; page < LEDGER_DEPTH; page++) {
      var next = Page.of(inventory, from(ledger + 1000, deep)).nextCursor();
      if (next == null) break;
      deep = next;
    }
    list("GET /products/{sku}/ledger", inventory, ledger + 50, deep);
  }

  private void list(String what, RestClient client, String path, @Nullable String deepCursor)
      throws IOException, InterruptedException {
    get(what, client, path);
    if (deepCursor != null) get(what + ", deep page", client, from(path, deepCursor));
  }

  private void get(String what, RestClient client, String path)
      throws IOException, InterruptedException {
    report.add(Timed.read(what, client, path, READ_TARGET));
  }

  private static String from(String path, @Nullable String cursor) {
    return cursor == null ? path : path + "&cursor=" + RestClient.encode(cursor);
  }
}
