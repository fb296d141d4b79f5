package dev.holdfast.system.deploy;

import static dev.holdfast.system.deploy.Tools.DEPLOY;
import static dev.holdfast.system.deploy.Tools.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.kafka.KafkaBroker;
import dev.holdfast.launcher.postgres.PostgresServer;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.process.JvmTuning;
import dev.holdfast.launcher.process.Program;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.token.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Renders {@code compose.yaml} with Compose itself, and runs what it describes as processes. */
class ComposeTest {
  @TempDir private static Path scratch;
  private static Path secretsFile;
  private static Map<String, String> secrets;
  private static JsonNode services;

  @BeforeAll
  static void render() throws IOException {
    Tools.require(ComposeTest.class, "docker-compose");
    secretsFile = scratch.resolve("secrets");
    Tools.run(DEPLOY + "/new-secrets", secretsFile.toString()).orFail();
    secrets = Tools.settingsIn(secretsFile);
    services = JsonMapper.shared().readTree(config(secretsFile).orFail()).get("services");
  }

  private static Tools.Result config(Path variables) {
    return Tools.run(
        "docker-compose",
        "--env-file=" + variables,
        "--profile=monitoring",
        "config",
        "--format=json");
  }

  @Test
  void secretsArePrivateAndNeverReplaced() throws IOException {
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(secretsFile)))
        .isEqualTo("rw-------");
    assertThat(secrets.values()).doesNotHaveDuplicates().allMatch(value -> value.length() >= 64);

    assertThat(Tools.run(DEPLOY + "/new-secrets", secretsFile.toString()).exitCode()).isOne();
    assertThat(Tools.settingsIn(secretsFile)).isEqualTo(secrets);
  }

  @Test
  void noPasswordHasADefault() throws IOException {
    var lines = Files.readAllLines(secretsFile);
    for (var missing : lines.stream().filter(line -> !line.startsWith("MONITOR_TOKEN")).toList()) {
      var others = lines.stream().filter(line -> !line.equals(missing)).toList();

      var result = config(Files.write(scratch.resolve("others"), others));

      assertThat(result.exitCode()).isNotZero();
      assertThat(result.errors()).contains(missing.split("=", 2)[0], "run deploy/new-secrets");
    }
  }

  @Test
  void imagesArePinnedPortsAreOnLoopbackAndMountedFilesExist() {
    assertThat(services.findValuesAsString("image"))
        .hasSize(7)
        .allMatch(i -> i.matches(".*:v?[\\d.]+"));
    assertThat(services.findParents("published"))
        .isNotEmpty()
        .allMatch(port -> port.path("host_ip").asString().equals("127.0.0.1"));
    assertThat(services.findParents("bind"))
        .isNotEmpty()
        .allSatisfy(mount -> assertThat(Path.of(mount.get("source").asString())).exists());
  }

  @Test
  void theImagesAreTunedAsTheLauncherIs() throws IOException {
    assertThat(Files.readAllLines(DEPLOY.resolve("jvm.flags"))).containsAll(JvmTuning.flags());
  }

  /** So the stack below speaks for both. */
  @Test
  void theKubernetesTrialHasTheSameImagesAndEnvironments() {
    Tools.require(ComposeTest.class, "kubectl");
    var trial = Overlay.render("trial");

    for (var name :
        List.of("order-service", "inventory-service", "coupon-service", "postgres", "kafka")) {
      assertThat(trial.environment(name, secrets)).isEqualTo(environment(name));
      assertThat(trial.container(name).get("image")).isEqualTo(services.get(name).get("image"));
    }
  }

  @Test
  void whatItDescribesTakesAnOrder() throws Exception {
    Tools.require(ComposeTest.class, "psql");
    try (var containers = new Containers()) {
      Concurrently.run(List.of(() -> startPostgres(containers), () -> startKafka(containers)));
      containers.startServices(
          service -> environment(service.module()), ComposeTest::passesItsHealthCheck);
      var tokens = new Tokens(secrets.get("HOLDFAST_JWT_SECRET"));
      var admin = tokens.issue("setup", "admin");

      var order = containers.sellTheLast("MUG", admin, tokens.issue("ann"));

      assertThat(order.expect(201).number("/total")).isEqualTo(900);
      containers.awaitWholeOverview(admin);
      for (var service : Service.values()) {
        containers
            .client(service, secrets.get("MONITOR_TOKEN"))
            .get("/actuator/prometheus")
            .expect(200);
      }
    }
  }

  private static Map<String, String> environment(String service) {
    return texts(services.get(service).get("environment"));
  }

  private static boolean passesItsHealthCheck(Program service) {
    var command =
        services
            .at("/order-service/healthcheck/test")
            .valueStream()
            .skip(1)
            .map(word -> word.asString().replace("$$", "$"));
    return Tools.run(service.workingFolder(), service.environment(), command.toList()).exitCode()
        == 0;
  }

  private static void startPostgres(Containers containers)
      throws IOException, InterruptedException {
    var settings = Tools.settingsIn(DEPLOY.resolve("servers/postgresql.conf"));
    settings.remove("listen_addresses");
    var server =
        new PostgresServer(containers.folder, containers.ports.postgres(), "bundled", settings);
    containers.start(server.prepare(System.err::println));
    containers.route("postgres:5432", server.port());
    Containers.createDatabases(server, environment("postgres"));
  }

  /** The image reads {@code KAFKA_NODE_ID} as {@code node.id}, and so on. */
  private static void startKafka(Containers containers) throws IOException, InterruptedException {
    var ports = containers.ports;
    var settings = new HashMap<String, String>();
    environment("kafka")
        .forEach(
            (name, value) ->
                settings.put(
                    name.replace("KAFKA_", "").replace('_', '.').toLowerCase(Locale.ROOT),
                    value
                        .replaceAll("[\\w.]*:9092", "127.0.0.1:" + ports.kafka())
                        .replaceAll("[\\w.]*:9093", "127.0.0.1:" + ports.kafkaController())
                        .replaceAll("[\\w.]*:8085", "127.0.0.1:" + (ports.kafkaController() + 1))));
    settings.remove("log.dirs");
    var broker =
        new KafkaBroker(containers.folder, ports.kafka(), ports.kafkaController(), settings);
    containers.start(broker.prepare(System.err::println));
    containers.route("kafka:9092", ports.kafka());
  }
}
