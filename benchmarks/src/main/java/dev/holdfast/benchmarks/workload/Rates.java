package dev.holdfast.benchmarks.workload;

import static dev.holdfast.benchmarks.workload.Shop.AMPLE;
import static dev.holdfast.benchmarks.workload.Shop.check;
import static java.util.stream.Collectors.joining;

import dev.holdfast.benchmarks.load.Pace;
import dev.holdfast.benchmarks.load.Run;
import dev.holdfast.benchmarks.load.Workload;
import dev.holdfast.benchmarks.workload.Shelf.Basket;
import dev.holdfast.launcher.service.Service;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The workloads whose result is a rate. Each run is checked. */
public final class Rates {
  private static final String PAYMENT =
      "{\"paymentReference\":\"{{n}}\",\"amount\":" + Shop.PRICE + ",\"currency\":\"USD\"}";

  /** 50 values, and just under 8 KB. */
  private static final String FULL_METADATA =
      IntStream.range(10, 60)
          .mapToObj(key -> "\"key-" + key + "\":\"" + (Shop.newName() + " ").repeat(11) + "\"")
          .collect(joining(",", "{", "}"));

  private record Coupon(long claimed) {}

  private interface CouponLoad {
    Run send(String code) throws IOException, InterruptedException;
  }

  private final Shop shop;
  private final Sizes sizes;
  private @Nullable Shelf thousandProducts;
  private double hotRate = 1;

  public Rates(Shop shop, Sizes sizes) {
    this.shop = shop;
    this.sizes = sizes;
  }

  /** The best so far, from the warm-up on. It tells how long a number of orders will take. */
  public double hotRate() {
    return hotRate;
  }

  public Run run(Workload workload, Pace pace) throws IOException, InterruptedException {
    return switch (workload) {
      case COLD, HOT -> {
        var run = shop.place(hotProduct(), pace);
        hotRate = Math.max(hotRate, run.perSecond());
        yield run;
      }
      case FREE, LONE, CROWD, OVERLOAD, STORED -> shop.place(hotProduct(), pace);
      case PACED -> shop.place(hotProduct(), pace.arriving(sizes.arrivals));
      case SPREAD -> shop.place(thousandProducts().randomLines(3), pace);
      case BIG -> shop.place(thousandProducts().firstLines(500), pace);
      case SOLDOUT -> shop.place(shop.stock(0).oneUnit(), pace);
      case DROP ->
          shop.place(shop.stock(sizes.units).oneUnit(), pace.until(2L * sizes.units, hotRate));
      case STRANGERS -> placeAsStrangers(pace);
      case WORDY -> placeWordy(pace);
      case LIMIT -> placeLimited(pace);
      case CONFIRM -> placeAndThen("confirm", PAYMENT, 1, pace);
      case CANCEL -> placeAndThen("cancel", "{}", 0, pace);
      case CLAIM -> withCoupon(code -> claim(code, pace));
      case COUPON ->
          withCoupon(code -> placeForNew(hotProduct().with("couponCode", '"' + code + '"'), pace));
      case IDLE, EXPIRY, IMPORT, AUDIT, CATALOGUE ->
          throw new IllegalArgumentException(workload + " has no rate");
    };
  }

  private Basket hotProduct() throws IOException, InterruptedException {
    return shop.stock(AMPLE).oneUnit();
  }

  private Shelf thousandProducts() throws IOException, InterruptedException {
    if (thousandProducts == null) {
      thousandProducts = shop.stock(new Shelf(Shop.newName(), 1_000, AMPLE), Map.of());
    }
    return thousandProducts;
  }

  /** Each request has a token of its own, so that no cache of verified tokens helps. */
  private Run placeAsStrangers(Pace pace) throws IOException, InterruptedException {
    var counted = asManyAsHot(pace);
    var strangers = shop.customers(Shop.newName(), (int) counted.requests());
    return shop.place(hotProduct(), strangers, counted);
  }

  /** A SKU of 64 characters, and all the metadata that an order may have. */
  private Run placeWordy(Pace pace) throws IOException, InterruptedException {
    var shelf = shop.stock(new Shelf(Shop.newName() + "x".repeat(50), 1, AMPLE), Map.of());
    return shop.place(shelf.oneUnit().with("metadata", FULL_METADATA), pace);
  }

  private Run placeLimited(Pace pace) throws IOException, InterruptedException {
    var shelf = shop.stock(new Shelf(Shop.newName(), 1, AMPLE), Map.of("maxPerCustomer", 2));
    return placeForNew(shelf.oneUnit(), pace);
  }

  /** From the shop's back end, each for a customer who has used up no limit yet. */
  private Run placeForNew(Basket basket, Pace pace) throws IOException, InterruptedException {
    return shop.place(basket.withUnique("customerId"), shop.token("storefront"), pace);
  }

  /** An order can be confirmed or cancelled only once, so each run places its own first. */
  private Run placeAndThen(String action, String body, int unitsLeftHeld, Pace pace)
      throws IOException, InterruptedException {
    var basket = hotProduct();
    var counted = asManyAsHot(pace);
    long placed = shop.place(basket, counted).units();
    var caller = shop.token("payments storefront");
    var run = shop.post(Service.ORDER, "/orders/{{id}}/" + action, body, caller, counted);
    long reserved = shop.reserved(basket.shelf());
    check(reserved == placed * unitsLeftHeld, "%d of %d units are reserved", reserved, placed);
    return run;
  }

  /** For a load that has to be prepared request by request. */
  private Pace asManyAsHot(Pace pace) {
    return pace.until(Math.round(hotRate * pace.seconds()), hotRate);
  }

  private Run claim(String code, Pace pace) throws IOException, InterruptedException {
    var path = "/coupons/" + code + "/claims";
    var body = "{\"customerId\":\"{{n}}\"}";
    return shop.post(Service.COUPON, path, body, shop.token("storefront"), pace);
  }

  /** Fails unless the coupons claimed match the answers given. */
  private Run withCoupon(CouponLoad load) throws IOException, InterruptedException {
    var code = Shop.newName();
    var coupons = shop.admin().coupons();
    coupons
        .post("/coupons", Map.of("code", code, "percentOff", 10, "totalLimit", AMPLE))
        .expect(201);
    var run = load.send(code);
    long claimed = coupons.get("/coupons/" + code).expect(200).as(Coupon.class).claimed();
    check(
        run.answered(201) <= claimed && claimed <= run.answered(201) + run.inDoubt(),
        "%d coupons are claimed, but the answers were %s",
        claimed,
        run.statuses());
    return run;
  }
}
