package dev.holdfast.launcher;

import dev.holdfast.launcher.folder.DataFolder;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The options by which every subcommand finds the local stack. */
public final class LocationOptions {
  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "Where data, logs and secrets are kept%n(default: ${DEFAULT-VALUE}).")
  private Path dataDir = Path.of(".holdfast");

  @Option(
      names = "--base-port",
      paramLabel = "N",
      description =
          "order listens on N+1, inventory on N+2, coupon on N+3, PostgreSQL on N+4 and Kafka on"
              + " N+5 (default: ${DEFAULT-VALUE}).")
  private int basePort = 8080;

  public DataFolder folder() {
    return new DataFolder(dataDir);
  }

  public Ports ports() {
    return new Ports(basePort);
  }
}
