package dev.holdfast.benchmarks.contender;

import static dev.holdfast.launcher.Host.LOOPBACK;

import dev.holdfast.benchmarks.peers.PeerApplication;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.launcher.postgres.PostgresServer;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.process.Program;
import dev.holdfast.launcher.process.Signal;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.stack.StackOptions;
import dev.holdfast.launcher.token.Tokens;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A peer and its servers, on the ports that a Holdfast stack would use. */
final class PeerProcesses implements Closeable {
  private static final List<String> JVM_FLAGS = List.of("-XX:+UseParallelGC", "-Xms1g", "-Xmx1g");

  private final StackOptions options;
  private final DataFolder folder;
  private final Consumer<String> notices;
  private final Map<String, String> peerSettings = new HashMap<>();
  private final Deque<Part> parts = new ArrayDeque<>();

  private PeerProcesses(StackOptions options, Consumer<String> notices) {
    this.options = options;
    this.folder = options.folder();
    this.notices = notices;
  }

  static Closeable start(Contender peer, StackOptions options, Consumer<String> notices)
      throws IOException, InterruptedException {
    var processes = new PeerProcesses(options, notices);
    var ports = options.ports();
    try {
      processes.startPostgres(ports.postgres());
      if (peer.needsRedis()) processes.startRedis(ports.kafka());
      processes.startPeer(peer, Service.ORDER.port(ports, 1));
      return processes;
    } catch (IOException | InterruptedException | RuntimeException e) {
      processes.close();
      throw e;
    }
  }

  /** The data is thrown away, so there is nothing to shut down in order. */
  @Override
  public void close() {
    parts.forEach(Part::kill);
  }

  private void startPostgres(int port) throws IOException, InterruptedException {
    Ports.requireFree(port, "PostgreSQL");
    var settings = new HashMap<>(options.postgresSettings());
    // Only Holdfast decodes the write-ahead log, so a peer need not pay for writing more of it.
    settings.putIfAbsent("wal_level", "replica");
    var server = new PostgresServer(folder, port, options.postgresBinaries(), settings);
    start(server.prepare(notices));
    var password = Secrets.random();
    peerSettings.put("PEER_PASSWORD", password);
    try {
      var superuser = server.superuser();
      peerSettings.put("PEER_ORDERS_URL", superuser.provide("orders", password).jdbcUrl());
      peerSettings.put("PEER_INVENTORY_URL", superuser.provide("inventory", password).jdbcUrl());
    } catch (SQLException e) {
      throw new LaunchException("Could not set up the peer's databases (%s).", e.getMessage());
    }
  }

  private void startRedis(int port) throws IOException, InterruptedException {
    var password = Secrets.random();
    var configuration =
        """
        bind %s
        port %d
        requirepass %s
        save ""
        appendonly yes
        appendfsync everysec
        """
            .formatted(LOOPBACK, port, password);
    var file = Files.writeString(folder.resolve("secrets/redis.conf"), configuration);
    var command = List.of("redis-server", file.toString());
    listen(
        "redis",
        port,
        new Program(command, System.getenv(), folder.root(), Signal.TERM, Signal.KILL));
    peerSettings.put("PEER_REDIS_URL", "redis://:%s@%s:%d".formatted(password, LOOPBACK, port));
  }

  private void startPeer(Contender peer, int port) throws IOException, InterruptedException {
    peerSettings.put("PEER_NAME", peer.toString());
    peerSettings.put("SERVER_PORT", Integer.toString(port));
    peerSettings.put(Tokens.SECRET_VARIABLE, Tokens.of(folder).secret());
    peerSettings.put("CLASSPATH", System.getProperty("java.class.path"));
    var arguments = new ArrayList<>(JVM_FLAGS);
    arguments.add(PeerApplication.class.getName());
    listen("peer", port, Program.java(arguments, peerSettings, folder.root()));
  }

  private void listen(String name, int port, Program program)
      throws IOException, InterruptedException {
    Ports.requireFree(port, name);
    start(new Part(name, program, () -> isOpen(port), folder, notices));
  }

  private void start(Part part) throws IOException, InterruptedException {
    parts.push(part);
    part.start();
  }

  private static boolean isOpen(int port) {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }
}
