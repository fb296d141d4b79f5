package dev.holdfast.benchmarks.workload;

import dev.holdfast.benchmarks.contender.Deployment;
import dev.holdfast.benchmarks.load.Load;
import dev.holdfast.benchmarks.load.Pace;
import dev.holdfast.benchmarks.load.Progress;
import dev.holdfast.benchmarks.load.Run;
import dev.holdfast.benchmarks.load.Wrk;
import dev.holdfast.benchmarks.workload.Shelf.Basket;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.process.Concurrently.Step;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.token.Tokens;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** A contender as the workloads see it: through its public API. */
public final class Shop {
  static final long AMPLE = 1_000_000_000;
  static final long PRICE = 1999;
  static final String REGULAR = "customer-";

  private static final int REGULARS = 2_000;
  private static final int CALLS_AT_ONCE = 16;

  record Order(String id, String status, Instant expiresAt) {}

  private record Stock(long reserved) {}

  private final Deployment deployment;
  private final Progress progress;
  private final Tokens tokens;
  private final Clients admin;
  private final List<String> regulars;
  private long ordersStored;

  public Shop(Deployment deployment, Progress progress) throws IOException {
    this.deployment = deployment;
    this.progress = progress;
    this.tokens = Tokens.of(deployment.folder());
    this.admin =
        Clients.of(service -> deployment.replicas(service).getFirst(), token("admin").getFirst())
            .map(client -> client.withTimeout(Duration.ofMinutes(15)));
    this.regulars = customers(REGULAR, REGULARS);
  }

  static String newName() {
    return Secrets.random().substring(0, 12);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void check(boolean correct, String format, Object... arguments) {
    if (!correct) throw new LaunchException("Incorrect: %s.", String.format(format, arguments));
  }

  Deployment deployment() {
    return deployment;
  }

  Progress progress() {
    return progress;
  }

  Clients admin() {
    return admin;
  }

  /** Refusals count, since Holdfast keeps them. Requests that were cut off may add a few. */
  long ordersStored() {
    return ordersStored;
  }

  /** The tokens of {@code count} customers. */
  List<String> customers(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(number -> tokens.issue(prefix + number)).toList();
  }

  List<String> token(String scope) {
    return List.of(tokens.issue("bench", scope));
  }

  /** Times a long step, with a progress bar that expects it to take as long as its target. */
  Duration time(String label, Duration target, Step step) throws IOException, InterruptedException {
    return Timed.run(() -> progress.during(label, target.toSeconds(), step));
  }

  /** One new product. */
  Shelf stock(long units) throws IOException, InterruptedException {
    return stock(new Shelf(newName(), 1, units), Map.of());
  }

  Shelf stock(Shelf shelf, Map<String, Object> moreFields)
      throws IOException, InterruptedException {
    var product = new HashMap<>(moreFields);
    product.putAll(Map.of("name", "Load test", "price", PRICE, "currency", "USD"));
    var count = Map.of("onHand", shelf.stock());
    Concurrently.forEach(
        shelf.skus(),
        CALLS_AT_ONCE,
        sku -> {
          admin.inventory().put("/products/" + sku, product).expect(201);
          admin.inventory().put("/products/" + sku + "/stock", count).expect(200);
        });
    return shelf;
  }

  long reserved(Shelf shelf) throws IOException, InterruptedException {
    var reserved = new LongAdder();
    Concurrently.forEach(
        shelf.skus(),
        CALLS_AT_ONCE,
        sku ->
            reserved.add(
                admin.inventory().get("/products/" + sku).expect(200).as(Stock.class).reserved()));
    return reserved.sum();
  }

  /** Places one order for one unit, and waits for it however long it takes. */
  Order order(String sku, int holdSeconds) throws InterruptedException {
    var lines = List.of(Map.of("sku", sku, "quantity", 1));
    return admin
        .orders()
        .withNewKey()
        .withPatience(Duration.ofMinutes(5))
        .post("/orders", Map.of("lines", lines, "holdSeconds", holdSeconds))
        .expect(201)
        .as(Order.class);
  }

  /** Orders from the same 2,000 customers in turn. */
  Run place(Basket basket, Pace pace) throws IOException, InterruptedException {
    return place(basket, regulars, pace);
  }

  /** Fails unless the units reserved match the answers given. */
  Run place(Basket basket, List<String> callers, Pace pace)
      throws IOException, InterruptedException {
    var run = post(Service.ORDER, "/orders", "{" + basket.fields() + "}", callers, pace);
    ordersStored += run.decided() + run.answered(202);
    basket.shelf().verify(run, basket.mostUnits(), reserved(basket.shelf()));
    return run;
  }

  Run post(Service service, String path, String body, List<String> callers, Pace pace)
      throws IOException, InterruptedException {
    var load = new Load(deployment.replicas(service), path, body, callers);
    var run = new Wrk(deployment.folder(), progress).send(load, pace);
    check(
        pace.requests() == 0 || run.decided() == pace.requests(),
        "%d requests got the answers %s",
        pace.requests(),
        run.statuses());
    return run;
  }
}
