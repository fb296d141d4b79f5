package dev.holdfast.system.faults;

import static dev.holdfast.testing.Eventually.eventually;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.kafka.KafkaBroker;
import dev.holdfast.launcher.postgres.Database;
import dev.holdfast.launcher.postgres.PostgresServer;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.process.Concurrently.Step;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.service.ServiceJars;
import dev.holdfast.launcher.service.ServiceParts;
import dev.holdfast.launcher.token.Tokens;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Run;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * A stack on loopback with two replicas of each service, each of which reaches PostgreSQL and Kafka
 * through links of its own.
 */
final class Rig implements Closeable {
  static final List<Integer> REPLICAS = List.of(1, 2);

  /** Kafka's further listeners take the last six ports of the block. */
  private static final int FIRST_LISTENER = 24;

  private static final Map<String, String> SERVICE_ENVIRONMENT =
      Map.of(
          // Short enough for orders to time out, and outbox rows to be pruned, during the faults.
          "HOLDFAST_ORDERS_DECISION_TIMEOUT", "15s", "HOLDFAST_RELAY_RETENTION", "10s");

  /** A service's process, as its clients and its servers are connected to it. */
  record Replica(Service service, int number, int port, Link toPostgres, Link toKafka) {
    String name() {
      return service.partName(number);
    }

    boolean listens() {
      try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
        return socket.isConnected();
      } catch (IOException down) {
        return false;
      }
    }
  }

  private final Ports ports = Ports.free();
  private final List<Replica> replicas = new ArrayList<>();
  private final Map<String, Node> nodes = new ConcurrentHashMap<>();
  private final Map<Service, Database> databases = new EnumMap<>(Service.class);
  private final DataFolder folder;
  private final ServiceJars jars;
  private final Tokens tokens;

  Rig(DataFolder folder) throws IOException {
    this.folder = folder;
    jars = new ServiceJars(folder);
    tokens = Tokens.of(folder);
    for (var service : Service.values()) {
      for (int number : REPLICAS) {
        var toKafka = new Link(listenerPort(replicas.size()));
        int port = service.port(ports, number);
        replicas.add(new Replica(service, number, port, new Link(ports.postgres()), toKafka));
      }
    }
  }

  /**
   * Returns once an order would succeed.
   *
   * @param deaths hears of a service or a broker that ends without having been killed
   */
  void start(Consumer<String> deaths) throws IOException, InterruptedException, SQLException {
    var postgres = new PostgresServer(folder, ports.postgres(), null, Map.of());
    var settings = new HashMap<>(listeners());
    // The checker reads back every event of the run.
    settings.put("log.retention.bytes", "-1");
    var kafka = new KafkaBroker(folder, ports.kafka(), ports.kafkaController(), settings);
    var servers = new ArrayList<Step>();
    // It is killed behind its supervisor's back, which would report that as a death.
    servers.add(() -> start(postgres.prepare(notice -> {})));
    servers.add(() -> start(kafka.prepare(deaths)));
    for (var service : Service.values()) servers.add(() -> jars.unpack(service));
    Concurrently.run(servers);

    for (var service : Service.values()) {
      var name = service.database();
      databases.put(service, postgres.superuser().provide(name, folder.secrets().get(name)));
    }
    Concurrently.run(replicas.stream().<Step>map(each -> () -> start(each, deaths)).toList());
  }

  private void start(Replica replica, Consumer<String> deaths)
      throws IOException, InterruptedException {
    var direct = databases.get(replica.service());
    var url =
        direct.jdbcUrl().replace(address(ports.postgres()), address(replica.toPostgres().port()));
    var linked = new Database(url, direct.user(), direct.password());
    var parts = new ServiceParts(jars, ports, address(replica.toKafka().port()), tokens, deaths);
    start(parts.create(replica.service(), replica.number(), linked, SERVICE_ENVIRONMENT));
  }

  private void start(Part part) throws IOException, InterruptedException {
    var node = new Node(part, folder.pidFile(part.name()));
    nodes.put(part.name(), node);
    node.start();
  }

  /** A client goes where the broker tells it to, so each link needs a listener that names it. */
  private Map<String, String> listeners() {
    var bound = new StringBuilder("CONTROLLER://" + address(ports.kafkaController()));
    bound.append(",PLAINTEXT://").append(kafkaAddress());
    var advertised = new StringBuilder("PLAINTEXT://" + kafkaAddress());
    var protocols = new StringBuilder("CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT");
    for (int i = 0; i < replicas.size(); i++) {
      bound.append(",LINK%d://%s".formatted(i, address(listenerPort(i))));
      advertised.append(",LINK%d://%s".formatted(i, address(replicas.get(i).toKafka().port())));
      protocols.append(",LINK%d:PLAINTEXT".formatted(i));
    }
    return Map.of(
        "listeners", bound.toString(),
        "advertised.listeners", advertised.toString(),
        "listener.security.protocol.map", protocols.toString());
  }

  private int listenerPort(int link) {
    return ports.base() + FIRST_LISTENER + link;
  }

  private static String address(int port) {
    return Host.LOOPBACK + ":" + port;
  }

  /** By the name of its pid file: {@code kafka} or {@code order-2}, say. */
  Node node(String name) {
    return nodes.get(name);
  }

  List<Replica> replicas(Service service) {
    return replicas.stream().filter(replica -> replica.service() == service).toList();
  }

  String token(String... scopes) {
    return tokens.issue("fault-suite", scopes);
  }

  Client admin(Service service) {
    return Client.of(service.url(ports, 1)).token(token("admin"));
  }

  /** Past the links. */
  JdbcClient database(Service service) {
    var database = databases.get(service);
    return JdbcClient.create(
        new DriverManagerDataSource(database.jdbcUrl(), database.user(), database.password()));
  }

  /** Past the links. */
  String kafkaAddress() {
    return address(ports.kafka());
  }

  /** Returns once either replica has opened its port. */
  void awaitListening(Service service) {
    eventually().until(() -> replicas(service).stream().anyMatch(Replica::listens));
  }

  /** Runs {@code holdfast audit} as a process of its own. */
  Run audit() throws Exception {
    return Run.with(Map.of(), "audit", "--data-dir", folder.root(), "--base-port", ports.base());
  }

  @Override
  public void close() throws IOException {
    try {
      for (var node : nodes.values()) node.destroy();
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
    for (var replica : replicas) {
      replica.toPostgres().close();
      replica.toKafka().close();
    }
    jars.close();
  }
}
