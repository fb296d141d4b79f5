package dev.holdfast.testing;

import static java.util.Objects.requireNonNull;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.launcher.postgres.Database;
import dev.holdfast.launcher.process.Concurrently;
import dev.holdfast.launcher.process.Concurrently.Step;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.service.ServiceJars;
import dev.holdfast.launcher.service.ServiceParts;
import dev.holdfast.launcher.token.Tokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The three packaged services as real processes, against {@link TestServers}. Their logs stay in
 * {@code target/test-stack*}.
 *
 * <p>A JVM has only one, because the services' topics and consumer groups have fixed names. A test
 * that needs servers of its own starts a {@link dev.holdfast.launcher.stack.Stack}.
 */
public final class TestStack {
  private static final Lazy<TestStack> SHARED = new Lazy<>(TestStack::launch);

  private final Map<Service, TestServers.Database> databases = new EnumMap<>(Service.class);
  private final Map<Service, Part> running = new ConcurrentHashMap<>();
  private final Collector collector = new Collector();
  private final ServiceParts parts;

  private TestStack(DataFolder folder) {
    for (var service : Service.values()) {
      databases.put(service, TestServers.newDatabase(service.database()));
    }
    var kafka = TestServers.kafkaBootstrapServers();
    var tokens = new Tokens(Secrets.random());
    parts =
        new ServiceParts(new ServiceJars(folder), Ports.free(), kafka, tokens, System.err::println);
  }

  /** Starts the services on first use. They inherit this JVM's environment, and end with it. */
  public static TestStack shared() {
    return SHARED.get();
  }

  public URI url(Service service) {
    return service.url(parts.ports(), 1);
  }

  public URI orderUrl() {
    return url(Service.ORDER);
  }

  public URI inventoryUrl() {
    return url(Service.INVENTORY);
  }

  public URI couponUrl() {
    return url(Service.COUPON);
  }

  public String token(String subject, String... scopes) {
    return parts.tokens().issue(subject, scopes);
  }

  /** For tokens that {@link #token} cannot make, such as an expired one. */
  public Tokens tokens() {
    return parts.tokens();
  }

  /** Has the spans of requests that came with a sampled {@code traceparent}. No other makes any. */
  public Collector collector() {
    return collector;
  }

  public TestServers.Database database(Service service) {
    return requireNonNull(databases.get(service));
  }

  /** The id of a running service's process. */
  public long pid(Service service) throws IOException {
    var file = parts.jars().folder().pidFile(service.partName(1));
    return Long.parseLong(Files.readString(file).strip());
  }

  /** Sends SIGKILL. The service stays down until it is started. */
  public void kill(Service service) {
    var part = running.remove(service);
    if (part != null) part.kill();
  }

  /** Shuts the service down in an orderly way. It stays down until it is started. */
  public void stop(Service service) {
    var part = running.remove(service);
    if (part != null) part.stop();
  }

  /** Returns once the service is ready. Does nothing if it is running, so it suits a cleanup. */
  public void start(Service service) {
    if (!running.containsKey(service)) restart(service, Map.of());
  }

  /** Runs the service afresh, with extra environment variables that last until it next ends. */
  public void restart(Service service, Map<String, String> environment) {
    stop(service);
    running.put(service, Unchecked.call(() -> startPart(service, environment)));
  }

  private Part startPart(Service service, Map<String, String> environment)
      throws IOException, InterruptedException {
    var own = database(service);
    var database = new Database(own.jdbcUrl(), own.user(), own.password());
    var variables = new HashMap<String, String>();
    variables.put("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url());
    variables.put("OTEL_TRACES_SAMPLER", "parentbased_always_off");
    variables.put("OTEL_BSP_SCHEDULE_DELAY", "200");
    variables.putAll(environment);
    var part = parts.create(service, 1, database, variables);
    part.start();
    return part;
  }

  private static TestStack launch() throws IOException, InterruptedException {
    var target = Files.createDirectories(Path.of("target"));
    var stack = new TestStack(new DataFolder(Files.createTempDirectory(target, "test-stack")));
    Runtime.getRuntime().addShutdownHook(new Thread(stack::discard));
    Concurrently.run(
        Stream.of(Service.values()).<Step>map(s -> () -> stack.unpackAndStart(s)).toList());
    return stack;
  }

  private void unpackAndStart(Service service) throws IOException, InterruptedException {
    parts.jars().unpack(service);
    start(service);
  }

  private void discard() {
    List.of(Service.values()).forEach(this::kill);
    try {
      parts.jars().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
