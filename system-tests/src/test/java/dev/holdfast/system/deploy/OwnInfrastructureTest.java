package dev.holdfast.system.deploy;

import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.launcher.postgres.PostgresServer;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.process.Program;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.LocalIssuer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Runs the overlay {@code existing} against servers that insist on TLS: two PostgreSQL releases,
 * Kafka with SCRAM and access control, and an OpenID issuer.
 */
class OwnInfrastructureTest {
  private static final Map<String, String> SECRET =
      Map.of(
          "ORDERS_PASSWORD", Secrets.random(),
          "INVENTORY_PASSWORD", "it's \"quoted\" \\ $HOME",
          "COUPONS_PASSWORD", Secrets.random(),
          "KAFKA_JAAS_CONFIG", GuardedKafka.jaasConfig(GuardedKafka.PASSWORD),
          "CLIENT_SECRET", LocalIssuer.CLIENT_SECRET);

  @AutoClose private static Containers containers;
  @AutoClose private static LocalIssuer issuer;
  private static Overlay overlay;
  private static Certificate certificate;

  @BeforeAll
  static void start() throws Exception {
    Tools.require(OwnInfrastructureTest.class, "kubectl", "psql");
    overlay = Overlay.render("existing");
    containers = new Containers();
    certificate = new Certificate(containers.folder.root());
    Files.writeString(containers.folder.resolve("ca.crt"), certificate.pem);
    issuer = LocalIssuer.https(certificate.serverContext);
    containers.route("id.example", issuer.port());
    // In place of the public authority that vouches for a real issuer.
    containers.addJavaFlags(
        "-Djavax.net.ssl.trustStore=../../../" + certificate.trustStore.getFileName());

    var prefix = environment(ORDER).get("HOLDFAST_TOPICS_PREFIX");
    var other = new DataFolder(containers.folder.resolve("other"));
    int port = containers.ports.postgres();
    Concurrently.run(
        List.of(
            () ->
                containers.route(
                    "kafka.example:9093", GuardedKafka.start(containers, certificate, prefix)),
            // The installed release, which is 15 in CI, and the bundled one, which is 18.
            () ->
                startPostgres(
                    new PostgresServer(containers.folder, port, null, Map.of()),
                    "orders",
                    "coupons"),
            () ->
                startPostgres(
                    new PostgresServer(other, port + 10, "bundled", Map.of()), "inventory")));
    containers.startServices(OwnInfrastructureTest::environment, OwnInfrastructureTest::isHealthy);
  }

  @Test
  void itTakesOrdersBeforeAndAfterTheIssuerChangesItsKey() {
    var neverUsed = issuer.token("eve", "");
    assertThat(sellTheLast("MUG")).isEqualTo(900);
    containers.awaitWholeOverview(issuer.token("setup", "admin"));

    issuer.rotate();

    assertThat(sellTheLast("CUP")).isEqualTo(900);
    containers.awaitWholeOverview(issuer.token("setup", "admin"));
    containers.client(ORDER, neverUsed).get("/orders").expect(401);
  }

  @Test
  void theProbesNeedNoToken() {
    for (var service : Service.values()) {
      assertThat(overlay.container(service.module()).findValuesAsString("path"))
          .hasSize(3)
          .allSatisfy(path -> Client.of(service.url(containers.ports, 1)).get(path).expect(200));
    }
  }

  @Test
  void aWrongSettingStopsTheStartWithOneSentence() {
    var url = environment(COUPON).get("SPRING_DATASOURCE_URL");
    assertThat(refusal("SPRING_DATASOURCE_URL", url.replace("verify-full", "disable")))
        .startsWith("Change the sslmode in SPRING_DATASOURCE_URL")
        .endsWith("no encryption.");
    assertThat(refusal("SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG", GuardedKafka.jaasConfig("typo")))
        .startsWith("Change the SASL settings")
        .contains("invalid credentials");
    assertThat(refusal("HOLDFAST_TOPICS_PREFIX", "theirs."))
        .startsWith("Let the Kafka user create, read and write the topics theirs.holdfast.*");
  }

  @Test
  void aServiceRefusesAnothersDatabase() {
    assertThat(containers.refusal(COUPON, environment(ORDER)))
        .startsWith("Give this service a database of its own");
  }

  @Test
  void aDatabaseWhoseCertificateAnotherAuthoritySignedIsRefused() throws Exception {
    var stranger = new Certificate(Files.createDirectories(containers.folder.resolve("stranger")));
    Files.writeString(containers.folder.resolve("stranger/ca.crt"), stranger.pem);
    var url = environment(COUPON).get("SPRING_DATASOURCE_URL");

    assertThat(refusal("SPRING_DATASOURCE_URL", url.replace("ca.crt", "stranger/ca.crt")))
        .startsWith("Point sslrootcert in SPRING_DATASOURCE_URL at");
  }

  private static String refusal(String variable, String value) {
    var variables = environment(COUPON);
    variables.put(variable, value);
    return containers.refusal(COUPON, variables);
  }

  private static long sellTheLast(String sku) {
    var order =
        containers.sellTheLast(sku, issuer.token("setup", "admin"), issuer.token("ann", ""));
    return order.expect(201).number("/total");
  }

  /** The folder stands in for the volume that holds ca.crt. */
  private static Map<String, String> environment(Service service) {
    var mount = overlay.container(service.module()).at("/volumeMounts/1/mountPath").asString();
    var variables = overlay.environment(service.module(), SECRET);
    variables.replaceAll((name, value) -> value.replace(mount, "../../.."));
    return variables;
  }

  private static void startPostgres(PostgresServer server, String... databases)
      throws IOException, InterruptedException {
    var prepared = server.prepare(System.err::println);
    certificate.requireIn(server.folder().resolve("postgres"));
    containers.start(prepared);
    Containers.createDatabases(server, SECRET);
    for (var name : databases) containers.route(name + ".postgres.example:5432", server.port());
  }

  private static boolean isHealthy(Program service) {
    var url = URI.create("http://127.0.0.1:" + service.environment().get("SERVER_PORT"));
    try {
      return Client.of(url).get("/actuator/health").status() == 200;
    } catch (RuntimeException notListening) {
      return false;
    }
  }
}
