package dev.holdfast.system.operations;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.operations.Site.oneOf;
import static dev.holdfast.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.EventType;
import dev.holdfast.contracts.Limits;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Crowd;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Two instances of each service, each in a heap of 256 MB. They take long to start, so once. */
class TwoReplicasTest {
  private static final long SEED = Long.getLong("seed", 1);
  private static final List<Integer> REPLICAS = List.of(1, 2);

  private static Site site;

  @BeforeAll
  static void start() throws Exception {
    site =
        new Site(
            2,
            "-Dmanagement.endpoint.health.show-details=always",
            "-Dspring.kafka.producer.properties.request.timeout.ms=4000",
            "-Dspring.kafka.producer.properties.delivery.timeout.ms=8000");
  }

  @AfterEach
  void everyInstanceIsWellAndNoneHasDied() {
    for (var service : Service.values()) {
      for (int replica : REPLICAS) {
        eventually()
            .ignoreExceptions()
            .untilAsserted(() -> site.health(service, replica, "").expect(200));
      }
    }
    assertThat(site.deaths()).isEmpty();
  }

  @AfterEach
  void bothInstancesGiveExactTotals() {
    for (int replica : REPLICAS) eventually().untilAsserted(() -> Recount.check(site, replica));
  }

  @AfterAll
  static void stop() throws IOException {
    site.close();
  }

  @Nested
  class Together {
    @ParameterizedTest
    @EnumSource
    void oneInstanceRelaysAndTheOtherStandsBy(Service service) {
      assertThat(REPLICAS.stream().map(replica -> role(service, replica)))
          .containsExactlyInAnyOrder("leader", "standby");
    }

    /** The instances share the partitions, so each decides about half of the other's orders. */
    @Test
    void aCallerIsWokenWhicheverInstanceDecided() {
      site.addProduct("WAKE", 40);

      var answers = CompletableFuture.supplyAsync(() -> Crowd.of(40, n -> buy(n, oneOf("WAKE"))));

      // A caller that nobody wakes also gets its 201, but only when its 30 s are over.
      assertThat(answers.thenApply(Crowd::tally))
          .succeedsWithin(Duration.ofSeconds(29))
          .isEqualTo(Map.of("201", 40));
    }

    @Test
    void stockAndLimitsHoldAcrossInstances() {
      site.addProduct("FEW", 7);
      site.addProduct("MANY", 100);
      site.addProduct("RATIONED", 100);
      site.admin(INVENTORY).patch("/products/RATIONED", Map.of("maxPerCustomer", 2)).expect(200);
      site.addCoupon("THREE", 3);

      var few = Crowd.of(40, n -> buy(n, oneOf("FEW")));
      var discounted = Crowd.of(40, n -> buy(n, oneOf("MANY", "THREE")));
      var rationed =
          Crowd.of(
              40,
              n -> site.customer("greedy", 1 + n % 2).newKey().post("/orders", oneOf("RATIONED")));

      assertThat(Crowd.tally(few)).isEqualTo(Map.of("201", 7, "409 INSUFFICIENT_STOCK", 33));
      assertThat(Crowd.tally(discounted)).isEqualTo(Map.of("201", 3, "409 COUPON_SOLD_OUT", 37));
      assertThat(Crowd.tally(rationed))
          .isEqualTo(Map.of("201", 2, "409 PURCHASE_LIMIT_REACHED", 38));
      assertThat(Stream.of("FEW", "MANY", "RATIONED").map(site::reserved))
          .containsExactly(7L, 3L, 2L);
    }

    @Test
    void oneKeySentToBothInstancesAtOnceMakesOneOrder() {
      site.addProduct("KEYED", 100);

      var answers =
          Crowd.of(
              40,
              n ->
                  site.customer("hasty", 1 + n % 2)
                      .key("key-" + n / 4)
                      .post("/orders", oneOf("KEYED")));

      assertThat(answers.stream().map(answer -> answer.expect(201).text("/id")).distinct())
          .hasSize(10);
      assertThat(site.reserved("KEYED")).isEqualTo(10);
    }
  }

  @Nested
  class Outages {
    @Test
    void aRelayKilledBetweenSendAndAcknowledgementIsTakenOverAndLosesNothing() throws Exception {
      site.addProduct("TAKEOVER", 5);
      int leader = role(INVENTORY, 1).equals("leader") ? 1 : 2;
      var victim = site.part(INVENTORY.partName(leader));
      var database = site.database(INVENTORY);
      var waitingForStock =
          "SELECT EXISTS (SELECT FROM pg_locks WHERE relation = 'stock'::regclass AND NOT granted)";
      Answer order;
      try {
        // The lock keeps inventory from answering until Kafka can no longer acknowledge.
        try (var lock = site.dataSource(INVENTORY).getConnection();
            var sql = lock.createStatement()) {
          lock.setAutoCommit(false);
          sql.execute("LOCK stock IN EXCLUSIVE MODE");
          order = site.placePending(oneOf("TAKEOVER"));
          eventually().until(() -> database.sql(waitingForStock).query(Boolean.class).single());
          signalKafka("STOP");
        }
        var stalled = "SELECT written_beat > relayed_beat + 1 FROM relay_state";
        eventually()
            .until(
                () ->
                    database
                        .sql("SELECT EXISTS (SELECT FROM outbox WHERE events ~ 'TAKEOVER')")
                        .query(Boolean.class)
                        .single());
        eventually().until(() -> database.sql(stalled).query(Boolean.class).single());
        victim.kill();
      } finally {
        signalKafka("CONT");
      }

      assertThat(site.awaitSettled(order)).isEqualTo("RESERVED");
      eventually().until(() -> role(INVENTORY, 3 - leader).equals("leader"));
      victim.start();
      assertThat(role(INVENTORY, leader)).isEqualTo("standby");
      assertThat(site.reserved("TAKEOVER")).isEqualTo(1);
    }

    @Test
    void withKafkaDownPastTheDeliveryTimeOutOrdersAreAcceptedAndDecidedLater() throws Exception {
      site.addProduct("PATIENT", 1);
      long failures = relayFailures();
      site.part("kafka").kill();
      List<Answer> orders;
      try {
        orders = Crowd.of(2, n -> site.placePending(oneOf("PATIENT")));

        eventually()
            .until(
                () ->
                    Stream.of(1, 2)
                        .anyMatch(
                            replica -> site.health(ORDER, replica, "/relay").status() == 503));
        eventually().until(() -> relayFailures() > failures);
        eventually().untilAsserted(Outages::theOverviewShowsKafkaDown);
        for (int replica : REPLICAS) {
          site.health(ORDER, replica, "/liveness").expect(200);
          site.health(ORDER, replica, "/readiness").expect(200);
        }
      } finally {
        site.part("kafka").start();
      }

      assertThat(orders.stream().map(site::awaitSettled))
          .containsExactlyInAnyOrder("RESERVED", "REJECTED");
      assertThat(site.reserved("PATIENT")).isEqualTo(1);
    }

    private static void theOverviewShowsKafkaDown() {
      var overview = site.admin(ORDER).get("/overview").expect(200).json();
      assertThat(overview.at("/parts/0/facts/relay/up")).hasToString("false");
      assertThat(overview.findValues("lag")).hasSize(3).allMatch(JsonNode::isNull);
    }

    /** One outage serves all three, since each start of a service costs seconds. */
    @Test
    void withCouponServiceDownOtherOrdersGoOnAndSigtermDrainsAndOrdersSurviveIt() throws Exception {
      site.addProduct("DRAIN", 100);
      site.addCoupon("LATE", 1);
      var coupons = List.of(site.part("coupon"), site.part("coupon-2"));
      Concurrently.stop(coupons);
      var plain = Crowd.of(20, n -> buy(n, oneOf("DRAIN")).expect(201));
      site.customer("buyer-0", 1)
          .post("/orders/" + plain.getFirst().text("/id") + "/cancel")
          .expect(200);

      var waiting = CompletableFuture.supplyAsync(() -> buy(0, oneOf("DRAIN", "LATE")));
      eventually().until(() -> site.reserved("DRAIN") == 20);
      var stopped =
          CompletableFuture.runAsync(site.part("order")::stop, Thread.ofPlatform()::start);
      eventually().until(() -> site.log("order").contains("Commencing graceful shutdown"));
      assertThat(waiting).isNotDone();
      buy(1, oneOf("DRAIN")).expect(201);
      Concurrently.start(coupons);

      assertThat(waiting.join().status()).as("an answer, not a broken connection").isIn(201, 202);
      stopped.join();
      assertThat(site.log("order")).contains("Graceful shutdown complete");
      site.part("order").start();
      assertThat(site.awaitSettled(waiting.join())).isEqualTo("RESERVED");
      assertThat(plain.stream().skip(1).map(site::awaitSettled)).containsOnly("RESERVED");
      assertThat(site.reserved("DRAIN")).isEqualTo(21);
    }
  }

  @Nested
  class BadInput {
    @Test
    void eachLimitIsRefused() {
      var orders = site.admin(ORDER).newKey();
      var inventory = site.admin(INVENTORY);
      var line = Map.of("sku", "A", "quantity", 1);
      var lines = List.of(line);
      var manyValues = IntStream.rangeClosed(0, 50).boxed().collect(toMap(n -> "k" + n, n -> "v"));
      site.addProduct("BOUNDED", 1);

      orders.post("/orders", " ".repeat((1 << 20) + 1)).expect(413);
      orders
          .post("/orders", Map.of("lines", Collections.nCopies(501, line)))
          .expectInvalid("lines");
      for (int quantity : List.of(0, 1_000_001)) {
        orders
            .post("/orders", Map.of("lines", List.of(Map.of("sku", "A", "quantity", quantity))))
            .expectInvalid("lines[0].quantity");
      }
      orders.post("/orders", oneOf("x".repeat(65))).expectInvalid("lines[0].sku");
      for (var metadata : List.of(manyValues, Map.of("k", "v".repeat(8192)))) {
        orders
            .post("/orders", Map.of("lines", lines, "metadata", metadata))
            .expectInvalid("metadata");
      }
      orders.key("k".repeat(256)).post("/orders", oneOf("A")).expect(400);
      orders.get("/orders?limit=1001").expectInvalid("limit");
      for (long amount : List.of(-1L, 1_000_000_000_001L)) {
        inventory.patch("/products/BOUNDED", Map.of("price", amount)).expectInvalid("price");
        inventory.put("/products/BOUNDED/stock", Map.of("onHand", amount)).expectInvalid("onHand");
      }
      var imports = inventory.header("Content-Type", "text/csv");
      imports.post("/product-imports", "sku\n" + "A\n".repeat(1_000_001)).expect(413);
    }

    @Test
    void aCsvOfOver100MegabytesIsRefusedBeforeItIsSent() throws IOException {
      var inventory = site.admin(INVENTORY);
      try (var socket = new Socket(inventory.base().getHost(), inventory.base().getPort())) {
        var head =
            """
            POST /product-imports HTTP/1.1\r
            Host: localhost\r
            Authorization: %s\r
            Content-Type: text/csv\r
            Content-Length: %d\r
            \r
            """
                .formatted(inventory.headers().get("Authorization"), (100 << 20) + 1);
        socket.getOutputStream().write(head.getBytes(UTF_8));

        assertThat(socket.getInputStream().readNBytes(12))
            .asString(UTF_8)
            .isEqualTo("HTTP/1.1 413");
      }
    }

    /** Each body is within 1 MB, and would be many times that as a tree of objects. */
    @Test
    void deepAndWideJsonIsRefusedEvenFromACrowd() {
      site.addProduct("NESTED", 1);
      var bodies =
          List.of(
              "[".repeat(1_000_000),
              "{\"metadata\":".repeat(80_000),
              "{\"lines\":[" + "{\"sku\":\"A\",\"quantity\":1},".repeat(40_000) + "{}]}",
              "{\"name\":[" + "{},".repeat(340_000) + "{}]}",
              IntStream.range(0, 80_000)
                  .mapToObj(n -> "\"" + n + "\":\"\"")
                  .collect(joining(",", "{\"metadata\":{", "}}")));

      for (var body : bodies) {
        var answers =
            Crowd.of(
                48,
                n ->
                    n % 2 == 0
                        ? site.customer("vandal", 1).newKey().post("/orders", body)
                        : site.admin(INVENTORY).patch("/products/NESTED", body));
        assertThat(Crowd.tally(answers))
            .containsKey("400 INVALID_REQUEST")
            .allSatisfy(
                (outcome, count) -> assertThat(outcome).isIn("400 INVALID_REQUEST", "503 BUSY"));
      }
    }

    @Test
    void theLargestPossibleOrderLivesItsWholeLife() {
      var text = "😀".repeat(Limits.REFERENCE_LENGTH);
      var name = "😀".repeat(Limits.NAME_LENGTH);
      var brand = "😀".repeat(Limits.BRAND_LENGTH);
      var skus =
          IntStream.range(0, Limits.LINES)
              .mapToObj(n -> Character.toString(0x1F400 + n).repeat(Limits.SKU_LENGTH))
              .toList();
      var sheet =
          skus.stream()
              .map(sku -> String.join(",", sku, name, brand, "100000", "EUR", "1000000"))
              .collect(joining("\n", "sku,name,brand,price,currency,on_hand\n", "\n"));
      site.admin(INVENTORY)
          .header("Content-Type", "text/csv")
          .post("/product-imports", sheet)
          .expect(200);
      var code = "🎁".repeat(Limits.COUPON_CODE_LENGTH);
      site.addCoupon(code, 1);
      var lines =
          skus.stream().map(sku -> Map.of("sku", sku, "quantity", Limits.QUANTITY)).toList();
      var metadata = Map.of("k", "\"".repeat(Limits.METADATA_BYTES - 1));
      var charges =
          Collections.nCopies(Limits.CHARGES, Map.of("name", name, "amount", Limits.AMOUNT));
      var orders = site.client(ORDER, 1, text, "admin").newKey();

      var placed =
          orders.post(
              "/orders",
              Map.of("lines", lines, "couponCode", code, "reference", text, "metadata", metadata));
      var order = "/orders/" + placed.expect(201).text("/id");
      long total =
          orders.put(order + "/charges", Map.of("charges", charges)).expect(200).number("/total");
      orders
          .post(
              order + "/confirm",
              Map.of("paymentReference", text, "amount", total, "currency", "EUR"))
          .expect(200);
      orders.post(order + "/ship").expect(200);
      orders.post(order + "/returns", Map.of("lines", lines, "restock", true)).expect(201);

      // Each relay is past those events, or this order would wait behind them.
      site.addProduct("SMALL", 1);
      site.addCoupon("SMALL", 1);
      buy(0, oneOf("SMALL", "SMALL")).expect(201);
    }

    @ParameterizedTest
    @EnumSource
    void randomRequestsToEveryRouteGetNo5xx(Service service) {
      var sku = "NOISE-" + service;
      site.addProduct(sku, 1000);
      site.addCoupon(sku, 1000);
      var orders = Crowd.of(6, n -> buy(n, oneOf(sku, sku)).expect(201));
      var orderIds = orders.stream().<Object>map(order -> order.text("/id")).toList();
      var couponIds = orders.stream().<Object>map(order -> order.text("/couponId")).toList();
      var plausible =
          Map.<String, List<Object>>of(
              "sku", List.of(sku),
              "code", List.of(sku, sku + "-A", sku + "-B"),
              "couponCode", List.of(sku),
              "currency", List.of("EUR"),
              "amount", List.of(900),
              "quantity", List.of(1, 2),
              "id", service == COUPON ? couponIds : orderIds,
              "orderId", orderIds);
      var admin = site.admin(service);
      var noise = new Noise(SEED, admin.get("/v3/api-docs").expect(200).json(), plausible);
      var routes = noise.routes();
      var reached = new HashSet<Noise.Route>();

      for (var route : routes) {
        for (int round = 0; round < Integer.getInteger("rounds", 50); round++) {
          int status = noise.call(admin, route).status();
          if (status < 300 || status == 409) reached.add(route);
        }
      }

      assertThat(reached)
          .as("routes whose rules the noise reached")
          .hasSizeGreaterThan(routes.size() / 2);
    }

    @Test
    void randomBytesOnEveryTopicAreParkedAndStopNothing() throws Exception {
      var random = new Random(SEED);
      var config = Map.<String, Object>of("bootstrap.servers", "127.0.0.1:" + site.ports.kafka());
      try (var producer =
          new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer())) {
        for (var type : EventType.values()) {
          var bytes = new byte[random.nextInt(2000)];
          random.nextBytes(bytes);
          var hollow =
              "{\"orderId\": \"%s\", \"version\": 1}"
                  .formatted(new UUID(random.nextLong(), random.nextLong()));
          for (var value :
              Arrays.asList(
                  bytes, null, "[".repeat(900_000).getBytes(UTF_8), hollow.getBytes(UTF_8))) {
            for (var ceType : Arrays.asList(type.ceType().getBytes(UTF_8), bytes, null)) {
              var record =
                  new ProducerRecord<>(
                      type.topic().kafkaName(), random.nextInt(REPLICAS.size()), bytes, value);
              record.headers().add("ce_type", ceType);
              producer.send(record).get();
            }
          }
        }
      }

      site.addProduct("AFTER", 40);
      site.addCoupon("AFTER", 40);
      assertThat(Crowd.tally(Crowd.of(40, n -> buy(n, oneOf("AFTER", "AFTER")))))
          .isEqualTo(Map.of("201", 40));
      for (var service : Service.values()) {
        var admin = site.admin(service);
        var letters = admin.all("/dead-letters?limit=1000");
        assertThat(letters).isNotEmpty();
        for (var letter : letters) {
          var path = "/dead-letters/" + letter.get("id").asString();
          admin.post(path + "/replay").expect(409, "REPLAY_FAILED");
          admin.delete(path).expect(204);
        }
      }
    }
  }

  /** Each number is a customer, and they take turns between the instances. */
  private static Answer buy(int buyer, Object basket) {
    return site.customer("buyer-" + buyer, 1 + buyer % 2).newKey().post("/orders", basket);
  }

  private static String role(Service service, int replica) {
    return site.health(service, replica, "/relay").json().at("/details/role").asString("");
  }

  private static long relayFailures() throws IOException {
    var logs = site.log("order") + site.log("order-2");
    return logs.lines().filter(line -> line.contains("relay failed")).count();
  }

  private static void signalKafka(String signal) throws Exception {
    var pid = Files.readString(site.folder.pidFile("kafka")).strip();
    assertThat(new ProcessBuilder("sh", "-c", "kill -s $0 $1", signal, pid).start().waitFor())
        .isZero();
  }
}
