package dev.holdfast.launcher.stack;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.Ports;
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
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** PostgreSQL, Kafka and the three services, running until closed. */
public final class Stack implements Closeable {
  private static final String PARTITIONS = "HOLDFAST_TOPICS_PARTITIONS";

  private final StackOptions options;
  private final Consumer<String> notices;
  private final PostgresServer postgres;
  private final KafkaBroker kafka;
  private final ServiceJars jars;
  private final Tokens tokens;
  private final Closeable folderLock;
  private final List<Part> servers = new CopyOnWriteArrayList<>();
  private final List<Part> services = new ArrayList<>();

  private Stack(StackOptions options, Consumer<String> notices) throws IOException {
    var folder = options.folder();
    var ports = options.ports();
    this.options = options;
    this.notices = notices;
    this.postgres =
        new PostgresServer(
            folder, ports.postgres(), options.postgresBinaries(), options.postgresSettings());
    this.kafka = new KafkaBroker(folder, ports.kafka(), ports.kafkaController());
    this.jars = new ServiceJars(folder);
    this.tokens = Tokens.of(folder);
    this.folderLock = folder.lock();
  }

  /**
   * Returns once an order would succeed. If it throws, nothing is left running.
   *
   * @param notices hears of progress, deaths and restarts, a sentence at a time
   */
  public static Stack start(StackOptions options, Consumer<String> notices)
      throws IOException, InterruptedException {
    var stack = new Stack(options, notices);
    try {
      options.folder().forgetProcesses();
      stack.requireFreePorts();
      stack.startServers();
      stack.startServices();
      return stack;
    } catch (IOException | InterruptedException | RuntimeException e) {
      stack.close();
      throw e;
    }
  }

  /** The address of the service's first replica. */
  public URI url(Service service) {
    return service.url(options.ports(), 1);
  }

  /** The line that people and scripts wait for. */
  public String readyLine() {
    return "Holdfast is ready: orders at %s, inventory at %s, coupons at %s"
        .formatted(url(Service.ORDER), url(Service.INVENTORY), url(Service.COUPON));
  }

  public Tokens tokens() {
    return tokens;
  }

  /** A process to stop, kill or start, by the name of its pid file: {@code kafka}, say. */
  public Part part(String name) {
    return Stream.concat(servers.stream(), services.stream())
        .filter(part -> part.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No part is called " + name));
  }

  /** The services go first, since they need the servers to finish what they have accepted. */
  @Override
  public void close() throws IOException {
    try (folderLock;
        jars) {
      Concurrently.stop(services);
      Concurrently.stop(servers);
    }
  }

  private void requireFreePorts() throws InterruptedException {
    for (var service : Service.values()) {
      for (int replica = 1; replica <= options.replicas(); replica++) {
        Ports.requireFree(service.port(options.ports(), replica), service.partName(replica));
      }
    }
    Ports.requireFree(postgres.port(), "PostgreSQL");
    Ports.requireFree(kafka.port(), "Kafka");
    Ports.requireFree(kafka.controllerPort(), "Kafka");
  }

  private void startServers() throws IOException, InterruptedException {
    notices.accept("Starting PostgreSQL and Kafka in " + options.folder().root());
    var steps = new ArrayList<Step>();
    steps.add(() -> startServer(postgres.prepare(notices)));
    steps.add(() -> startServer(kafka.prepare(notices)));
    for (var service : Service.values()) steps.add(() -> jars.unpack(service));
    Concurrently.run(steps);
  }

  private void startServer(Part server) throws IOException, InterruptedException {
    servers.add(server);
    server.start();
  }

  private void startServices() throws IOException, InterruptedException {
    notices.accept("Starting the order, inventory and coupon services");
    var parts = new ServiceParts(jars, options.ports(), kafka.bootstrapServers(), tokens, notices);
    for (var service : Service.values()) {
      var database = provideDatabase(service.database());
      for (int replica = 1; replica <= options.replicas(); replica++) {
        services.add(parts.create(service, replica, database, serviceEnvironment()));
      }
    }
    Concurrently.start(services);
  }

  /** A replica has one consumer, so further partitions would only split its batches. */
  private Map<String, String> serviceEnvironment() {
    var variables = new HashMap<>(options.serviceEnvironment());
    if (System.getenv(PARTITIONS) == null) {
      variables.putIfAbsent(PARTITIONS, Integer.toString(options.replicas()));
    }
    return variables;
  }

  private Database provideDatabase(String name) throws IOException {
    try {
      return postgres.superuser().provide(name, options.folder().secrets().get(name));
    } catch (SQLException e) {
      throw new LaunchException("Could not set up the database %s (%s).", name, e.getMessage());
    }
  }
}
