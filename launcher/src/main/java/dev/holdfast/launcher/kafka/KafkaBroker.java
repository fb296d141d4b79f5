package dev.holdfast.launcher.kafka;

import static java.util.stream.Collectors.joining;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Installation;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.process.JvmTuning;
import dev.holdfast.launcher.process.Part;
import dev.holdfast.launcher.process.Program;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A single-node Kafka on loopback, run from the libraries beside the launcher.
 *
 * @param settings broker settings that override Holdfast's defaults
 */
public record KafkaBroker(
    DataFolder folder, int port, int controllerPort, Map<String, String> settings) {
  private static final String NAME = "kafka";

  private static final List<String> JVM_FLAGS =
      List.of(
          "-Xms128m",
          "-Xmx384m",
          "-XX:+UseSerialGC",
          "-XX:MetaspaceSize=96m",
          "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
          "-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info",
          "-Dorg.slf4j.simpleLogger.showDateTime=true",
          "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX");

  public KafkaBroker(DataFolder folder, int port, int controllerPort) {
    this(folder, port, controllerPort, Map.of());
  }

  public String bootstrapServers() {
    return Host.LOOPBACK + ":" + port;
  }

  /** Formats the storage if that is new, and returns the broker, ready to be started. */
  public Part prepare(Consumer<String> notices) throws IOException, InterruptedException {
    var config = Files.writeString(folder.runFile("kafka.properties"), configuration()).toString();
    if (Files.notExists(folder.resolve(NAME).resolve("meta.properties"))) {
      var clusterId = "--cluster-id=" + UUID.randomUUID();
      java("-XX:TieredStopAtLevel=1", "kafka.tools.StorageTool", "format", clusterId, "-c", config)
          .run("format Kafka's storage", folder.log(NAME));
    }
    return new Part(NAME, java("kafka.Kafka", config), this::isListening, folder, notices);
  }

  private String configuration() throws IOException {
    return Installation.resource(KafkaBroker.class, "server.properties")
        + """

        listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
        advertised.listeners=PLAINTEXT://%1$s
        controller.quorum.voters=1@%2$s
        """
            .formatted(bootstrapServers(), Host.LOOPBACK + ":" + controllerPort)
        + settings.entrySet().stream().map(setting -> setting + "\n").collect(joining());
  }

  private Program java(String... arguments) throws IOException {
    var classPath =
        Installation.libraries().stream().map(Path::toString).collect(joining(File.pathSeparator));
    var line = JvmTuning.flags();
    line.addAll(JVM_FLAGS);
    line.addAll(List.of(arguments));
    return Program.java(line, Map.of("CLASSPATH", classPath), folder.root());
  }

  /** The broker opens its port as the last step of starting. */
  private boolean isListening() {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }
}
