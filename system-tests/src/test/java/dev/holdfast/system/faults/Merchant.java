package dev.holdfast.system.faults;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;

import dev.holdfast.system.faults.Product.Kind;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Puts products and coupons on sale, and counts and adjusts the stock while it sells. */
final class Merchant {
  private static final int STAPLES = 8;
  private static final long PLENTY = 100_000_000;
  private static final int ORDERS_PER_DROP = 1_500;

  /** What runs out. There is a new one now and then, so that faults keep meeting a last unit. */
  record Drop(Product scarce, Product limited, Campaign campaign) {}

  private final Gateway gateway;
  private final History history;
  private final Random random;
  private final List<Product> staples = new ArrayList<>();
  private final Product counted;
  private final Campaign evergreen;
  private volatile Drop drop;
  private int drops;
  private int adjustments;

  Merchant(Gateway gateway, History history, long seed) throws InterruptedException {
    this.gateway = gateway;
    this.history = history;
    this.random = new Random(seed);
    for (int i = 0; i < STAPLES; i++) staples.add(list("STAPLE-" + i, Kind.PLENTIFUL, PLENTY));
    counted = list("COUNTED", Kind.COUNTED, PLENTY);
    evergreen = launch(new Campaign("EVERGREEN", PLENTY, 1_000_000));
    openDrop();
  }

  List<Product> staples() {
    return staples;
  }

  Product counted() {
    return counted;
  }

  /** A campaign that never runs out. */
  Campaign evergreen() {
    return evergreen;
  }

  Drop drop() {
    return drop;
  }

  /** One turn of the day's work. */
  void tend() throws InterruptedException {
    Thread.sleep(300);
    if (history.orders().size() > drops * ORDERS_PER_DROP) openDrop();
    adjust(counted, random.nextBoolean() ? 7 : -3);
    adjust(drop.scarce(), 1);
    count(counted, random.nextInt(-5, 6));
  }

  private void openDrop() throws InterruptedException {
    drops++;
    drop =
        new Drop(
            list("SCARCE-" + drops, Kind.SCARCE, 120),
            list("LIMITED-" + drops, Kind.LIMITED, PLENTY),
            launch(new Campaign("DROP-" + drops, 40, 1)));
  }

  private Product list(String sku, Kind kind, long units) throws InterruptedException {
    var product = new Product(sku, kind, random.nextInt(199, 9_999));
    var body =
        new HashMap<String, Object>(Map.of("name", sku, "price", product.price, "currency", "EUR"));
    if (kind == Kind.LIMITED) body.put("maxPerCustomer", Product.PURCHASE_LIMIT);
    gateway.send(Request.put(INVENTORY, "/products/" + sku, body)).expect("201", "200");
    history.products().add(product);
    adjust(product, units);
    return product;
  }

  private Campaign launch(Campaign campaign) throws InterruptedException {
    var body =
        Map.of(
            "code", campaign.code(),
            "percentOff", Campaign.PERCENT_OFF,
            "totalLimit", campaign.totalLimit(),
            "perCustomerLimit", campaign.perCustomerLimit());
    gateway.send(Request.post(COUPON, "/coupons", body)).expect("201", "409 COUPON_CODE_TAKEN");
    history.campaigns().add(campaign);
    return campaign;
  }

  private void adjust(Product product, long delta) throws InterruptedException {
    var path = "/products/" + product.sku + "/stock-adjustments";
    var request = Request.post(INVENTORY, path, Map.of("delta", delta, "reason", "delivery"));
    gateway.send(request.keyed("adjustment-" + ++adjustments)).expect("200");
    product.shelf.addAndGet(delta);
  }

  /** The shelf is still only while it is counted: units move again before the count is sent. */
  private void count(Product product, int found) throws InterruptedException {
    product.closeAisle();
    // Keeps the count's millisecond apart from that of any movement.
    Thread.sleep(2);
    var countedAt = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    long onHand = product.shelf.addAndGet(found);
    Thread.sleep(2);
    product.openAisle();
    var count = Map.of("onHand", onHand, "countedAt", countedAt.toString());
    gateway
        .send(Request.put(INVENTORY, "/products/" + product.sku + "/stock", count))
        .expect("200");
  }
}
