package dev.holdfast.system.deploy;

import static dev.holdfast.system.deploy.Tools.DEPLOY;
import static dev.holdfast.testing.Eventually.eventually;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import dev.holdfast.launcher.postgres.PostgresServer;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.process.Program;
import dev.holdfast.launcher.process.Signal;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/**
 * Stands in for a container engine. It lays each service out as the Dockerfile does, and runs its
 * entry point with no variables but the image's and the ones given, their addresses changed to
 * loopback. The logs stay in {@code target/containers*}.
 */
final class Containers implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("(?<=//)[^/?]+|^[a-z0-9.-]+:\\d+$");

  final Ports ports = Ports.free();
  final DataFolder folder;

  private final List<String> dockerfile = Files.readAllLines(DEPLOY.resolve("Dockerfile"));
  private final Map<String, Integer> routes = new ConcurrentHashMap<>();
  private final List<Part> running = new CopyOnWriteArrayList<>();

  /** The quick compiler alone halves the time that a service takes to start. */
  private String javaFlags = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:MaxRAM=1g";

  Containers() throws IOException, InterruptedException {
    var target = Files.createDirectories(Path.of("target"));
    folder = new DataFolder(Files.createTempDirectory(target, "containers"));
    Concurrently.forEach(List.of(Service.values()), 3, this::build);
  }

  static List<String> addressesIn(Map<String, String> variables) {
    return variables.values().stream()
        .flatMap(value -> ADDRESS.matcher(value).results())
        .map(MatchResult::group)
        .toList();
  }

  private void build(Service service) throws IOException {
    var stage = Files.createDirectories(folder.resolve("images/" + service.module()));
    var copy = instruction("COPY").getFirst().replace("$SERVICE", service.module()).split(" ", -1);
    Files.copy(Tools.ROOT.resolve(copy[0]), stage.resolve(copy[1]));
    Tools.run(stage, image(), List.of("sh", "-c", instruction("RUN").getFirst())).orFail();
    Files.copy(DEPLOY.resolve("jvm.flags"), stage.resolve("app/jvm.flags"));
    route(service.module() + ":" + image().get("SERVER_PORT"), service.port(ports, 1));
  }

  private Map<String, String> image() {
    var variables = new HashMap<String, String>();
    variables.put("PATH", Path.of(Host.java()).getParent() + ":/usr/bin:/bin");
    for (var setting : instruction("ENV")) {
      var parts = setting.split("=", 2);
      variables.put(parts[0], parts[1]);
    }
    return variables;
  }

  private List<String> instruction(String name) {
    return dockerfile.stream()
        .filter(line -> line.startsWith(name + " "))
        .map(line -> line.substring(name.length() + 1))
        .toList();
  }

  /** An address without a route fails the test, so nothing outside is ever called. */
  void route(String address, int port) {
    routes.put(address, port);
  }

  void addJavaFlags(String flags) {
    javaFlags += " " + flags;
  }

  void start(Part server) throws IOException, InterruptedException {
    running.add(server);
    server.start();
  }

  /** Starts the three services, and returns once {@code healthy} is true of each one's program. */
  void startServices(Function<Service, Map<String, String>> variables, Predicate<Program> healthy)
      throws IOException, InterruptedException {
    Concurrently.forEach(
        List.of(Service.values()),
        3,
        service -> {
          var program = program(service, variables.apply(service));
          var name = service.module();
          start(new Part(name, program, () -> healthy.test(program), folder, System.err::println));
        });
  }

  /** The last words of a service that refuses to start, which it does without a stack trace. */
  String refusal(Service service, Map<String, String> variables) {
    var program = program(service, variables);
    var result = Tools.run(program.workingFolder(), program.environment(), program.command());
    assertThat(result.exitCode()).isOne();
    assertThat(result.output() + result.errors()).doesNotContain("\tat ");
    return result.output().lines().toList().getLast().split(" : ", 2)[1];
  }

  private Program program(Service service, Map<String, String> given) {
    var variables = image();
    given.forEach((name, value) -> variables.put(name, onLoopback(value)));
    variables.put("SERVER_ADDRESS", Host.LOOPBACK);
    variables.put("SERVER_PORT", Integer.toString(service.port(ports, 1)));
    variables.put("HOLDFAST_JAVA_OPTS", javaFlags);
    var entryPoint =
        JsonMapper.shared().readValue(instruction("ENTRYPOINT").getFirst(), String[].class);
    var home = folder.resolve("images/" + service.module() + "/app");
    return new Program(List.of(entryPoint), variables, home, Signal.TERM, Signal.KILL);
  }

  private String onLoopback(String value) {
    return ADDRESS
        .matcher(value)
        .replaceAll(
            found ->
                Host.LOOPBACK + ":" + requireNonNull(routes.get(found.group()), found.group()));
  }

  /** Runs {@code servers/databases.sql}, as the PostgreSQL image does. */
  static void createDatabases(PostgresServer server, Map<String, String> passwords)
      throws IOException {
    var variables = new HashMap<>(passwords);
    variables.put("PGPASSWORD", server.superuser().password());
    var url = "postgresql://postgres@%s:%d/postgres".formatted(Host.LOOPBACK, server.port());
    Tools.run(DEPLOY, variables, List.of("psql", "-X", "--file=servers/databases.sql", url))
        .orFail();
  }

  Client client(Service service, String token) {
    return Client.of(service.url(ports, 1)).token(token).header("Prefer", "wait=30");
  }

  /** Sells a product's only unit with a coupon, which takes all three services and their relays. */
  Answer sellTheLast(String sku, String adminToken, String buyerToken) {
    var inventory = client(Service.INVENTORY, adminToken);
    var product = Map.of("name", sku, "price", 1000, "currency", "EUR");
    inventory.put("/products/" + sku, product).expect(201);
    inventory.put("/products/" + sku + "/stock", Map.of("onHand", 1)).expect(200);
    client(Service.COUPON, adminToken)
        .post("/coupons", Map.of("code", sku, "percentOff", 10))
        .expect(201);
    var basket = Map.of("lines", List.of(Map.of("sku", sku, "quantity", 1)), "couponCode", sku);
    return client(Service.ORDER, buyerToken).newKey().post("/orders", basket);
  }

  /** For a whole overview, order-service needs the others' addresses and a token of its own. */
  void awaitWholeOverview(String adminToken) {
    var order = client(Service.ORDER, adminToken);
    eventually()
        .untilAsserted(
            () ->
                assertThat(order.get("/overview").expect(200).json().get("parts").values())
                    .extracting(part -> part.get("status").asString())
                    .containsExactly("SUCCESS", "SUCCESS", "SUCCESS"));
  }

  @Override
  public void close() throws IOException {
    running.reversed().forEach(Part::kill);
    for (var bulky : List.of("images", "postgres", "kafka", "other/postgres")) {
      Folders.deleteIfExists(folder.resolve(bulky));
    }
  }
}
