package dev.holdfast.system.operations;

import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.stack.Stack;
import dev.holdfast.launcher.stack.StackOptions;
import dev.holdfast.system.contracts.ApiContract;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * A whole stack of its own, as {@code ./holdfast up} runs it, for tests that stop its parts. Its
 * logs stay in {@code target/site*}.
 */
final class Site implements AutoCloseable {
  /** The quick compiler alone halves the time that a service takes to start. */
  private static final String JAVA_FLAGS = "-Xmx256m -XX:TieredStopAtLevel=1 ";

  final Ports ports = Ports.free();
  final DataFolder folder;

  private final List<String> notices = new CopyOnWriteArrayList<>();
  private final StackOptions options;
  private Stack stack;

  Site(int replicas, String... javaFlags) throws Exception {
    var target = Files.createDirectories(Path.of("target"));
    folder = new DataFolder(Files.createTempDirectory(target, "site").resolve("data"));
    options =
        new StackOptions(
            folder,
            ports,
            replicas,
            System.getenv("HOLDFAST_TEST_POSTGRES_BIN"),
            Map.of(),
            Map.of("HOLDFAST_JAVA_OPTS", JAVA_FLAGS + String.join(" ", javaFlags)));
    up();
  }

  void up() throws Exception {
    stack = Stack.start(options, notices::add);
  }

  void down() throws IOException {
    stack.close();
  }

  Part part(String name) {
    return stack.part(name);
  }

  String log(String part) throws IOException {
    return Files.readString(folder.log(part));
  }

  /** What the launcher said of parts that ended without being told to. */
  List<String> deaths() {
    return notices.stream().filter(notice -> notice.contains(" died ")).toList();
  }

  Client client(Service service, int replica, String subject, String... scopes) {
    return Client.of(service.url(ports, replica))
        .checkedBy(ApiContract.of(service))
        .token(stack.tokens().issue(subject, scopes))
        .header("Prefer", "wait=30");
  }

  Client admin(Service service) {
    return client(service, 1, "admin", "admin");
  }

  Client customer(String name, int replica) {
    return client(Service.ORDER, replica, name);
  }

  void addProduct(String sku, int onHand) {
    var inventory = admin(Service.INVENTORY);
    inventory
        .put("/products/" + sku, Map.of("name", sku, "price", 1000, "currency", "EUR"))
        .expect(201);
    inventory.put("/products/" + sku + "/stock", Map.of("onHand", onHand)).expect(200);
  }

  void addCoupon(String code, int totalLimit) {
    admin(Service.COUPON)
        .post("/coupons", Map.of("code", code, "percentOff", 10, "totalLimit", totalLimit))
        .expect(201);
  }

  static Map<String, Object> oneOf(String sku) {
    return Map.of("lines", List.of(Map.of("sku", sku, "quantity", 1)));
  }

  static Map<String, Object> oneOf(String sku, String couponCode) {
    var basket = new HashMap<>(oneOf(sku));
    basket.put("couponCode", couponCode);
    return basket;
  }

  /** Places an order that nothing can decide yet. */
  Answer placePending(Object basket) {
    var answer = customer("early", 1).header("Prefer", "wait=1").newKey().post("/orders", basket);
    assertThat(answer.expect(202).text("/status")).isEqualTo("PENDING");
    return answer;
  }

  /** The order's status once it has settled. */
  String awaitSettled(Answer order) {
    return eventually()
        .until(
            () -> admin(Service.ORDER).get("/orders/" + order.text("/id")).expect(200),
            now -> now.json().get("settled").asBoolean())
        .text("/status");
  }

  long reserved(String sku) {
    return admin(Service.INVENTORY).get("/products/" + sku).expect(200).number("/reserved");
  }

  Answer health(Service service, int replica, String component) {
    return Client.of(service.url(ports, replica)).get("/actuator/health" + component);
  }

  JdbcClient database(Service service) throws IOException {
    return JdbcClient.create(dataSource(service));
  }

  DataSource dataSource(Service service) throws IOException {
    var url = "jdbc:postgresql://127.0.0.1:" + ports.postgres() + "/" + service.database();
    return new DriverManagerDataSource(url, "postgres", folder.secrets().get("postgres"));
  }

  @Override
  public void close() throws IOException {
    down();
    for (var bulky : List.of("postgres", "kafka")) Folders.deleteIfExists(folder.resolve(bulky));
  }
}
