package dev.holdfast.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.contracts.ApiContract;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.TestStack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/**
 * The running services, as a shop's systems see them. All tests share one stack, so each makes its
 * own products, coupons and customers with {@link #unique}.
 */
public final class Shop {
  public static final TestStack STACK = TestStack.shared();

  private static final AtomicInteger NAMES = new AtomicInteger();

  private Shop() {}

  public static String unique(String name) {
    return name + "-" + NAMES.incrementAndGet();
  }

  public static Client orders(String subject, String... scopes) {
    return client(Service.ORDER).token(STACK.token(subject, scopes));
  }

  public static Client inventory(String subject, String... scopes) {
    return client(Service.INVENTORY).token(STACK.token(subject, scopes));
  }

  public static Client coupons(String subject, String... scopes) {
    return client(Service.COUPON).token(STACK.token(subject, scopes));
  }

  public static Client admin(Service service) {
    return client(service).token(STACK.token("admin", "admin"));
  }

  /** Every answer that it gets is held against the service's OpenAPI file. */
  private static Client client(Service service) {
    return Client.of(STACK.url(service)).checkedBy(ApiContract.of(service));
  }

  /** A new product, priced in euros. Returns its SKU. */
  public static String product(long price, long onHand) {
    var sku = unique("SKU");
    var inventory = admin(Service.INVENTORY);
    inventory
        .put(
            "/products/" + sku, Map.of("name", "Product " + sku, "price", price, "currency", "EUR"))
        .expect(201);
    inventory.put("/products/" + sku + "/stock", Map.of("onHand", onHand)).expect(200);
    return sku;
  }

  /** A new coupon with these terms. Returns its code. */
  public static String coupon(Map<String, ?> terms) {
    var body = new HashMap<String, Object>(terms);
    body.put("code", unique("CODE"));
    return admin(Service.COUPON).post("/coupons", body).expect(201).text("/code");
  }

  public static Map<String, Object> line(String sku, int quantity) {
    return Map.of("sku", sku, "quantity", quantity);
  }

  /** A request body with one line, and any further fields as pairs of name and value. */
  public static Map<String, Object> basket(String sku, int quantity, Object... fields) {
    var body = new HashMap<String, Object>(Map.of("lines", List.of(line(sku, quantity))));
    for (int i = 0; i < fields.length; i += 2) body.put((String) fields[i], fields[i + 1]);
    return body;
  }

  /**
   * Places an order under a new key, and waits as long as is allowed, for a busy machine's sake.
   */
  public static Answer place(String customer, Object body) {
    return patient(orders(customer)).newKey().post("/orders", body);
  }

  public static Client patient(Client client) {
    return client.header("Prefer", "wait=30");
  }

  public static String pathOf(Answer order) {
    return "/orders/" + order.text("/id");
  }

  /** Pays exactly what the order costs. */
  public static Answer pay(Answer order, String reference) {
    var payment =
        Map.of(
            "paymentReference",
            reference,
            "amount",
            order.number("/total"),
            "currency",
            order.text("/currency"));
    return orders("psp", "payments").post(pathOf(order) + "/confirm", payment);
  }

  public static Answer ship(Answer order) {
    return patient(orders("depot", "warehouse")).post(pathOf(order) + "/ship");
  }

  public static Answer takeReturn(Answer order, Object body) {
    return patient(orders("depot", "warehouse")).newKey().post(pathOf(order) + "/returns", body);
  }

  /** Cancels as the order's customer. */
  public static Answer cancel(Answer order) {
    return patient(orders(order.text("/customerId"))).post(pathOf(order) + "/cancel");
  }

  public static Answer cancelWithRefund(Answer order) {
    return patient(orders("shop", "storefront"))
        .post(pathOf(order) + "/cancel", Map.of("refund", true));
  }

  /** The order as it is now. */
  public static Answer reread(Answer order) {
    return admin(Service.ORDER).get(pathOf(order)).expect(200);
  }

  /** The product with its stock figures. */
  public static Answer stock(String sku) {
    return admin(Service.INVENTORY).get("/products/" + Client.encode(sku)).expect(200);
  }

  public static List<JsonNode> ledger(String sku) {
    return admin(Service.INVENTORY).all("/products/" + Client.encode(sku) + "/ledger?limit=1000");
  }

  /** Also checks that the ledger sums to these figures. */
  public static void assertStock(String sku, long onHand, long reserved) {
    var stock = stock(sku);
    assertThat(List.of(stock.number("/onHand"), stock.number("/reserved")))
        .as("onHand and reserved")
        .containsExactly(onHand, reserved);
    var ledger = ledger(sku);
    assertThat(
            Stream.of("onHandDelta", "reservedDelta")
                .map(delta -> ledger.stream().mapToLong(move -> move.get(delta).longValue()).sum()))
        .as("the ledger's sums")
        .containsExactly(onHand, reserved);
  }

  public static void assertAuditsClean() {
    for (var service : Service.values()) {
      assertThat(admin(service).get("/audit").expect(200).json().get("violations"))
          .as("%s", service)
          .isEmpty();
    }
  }

  /** For planting a fault, which the test must take out again. */
  public static JdbcClient database(Service service) {
    var database = STACK.database(service);
    return JdbcClient.create(
        new DriverManagerDataSource(database.jdbcUrl(), database.user(), database.password()));
  }
}
