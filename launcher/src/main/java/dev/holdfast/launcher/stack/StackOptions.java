package dev.holdfast.launcher.stack;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.folder.DataFolder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a stack is made of.
 *
 * @param replicas instances of each service
 * @param postgresBinaries a {@code bin} folder, {@code bundled}, or null for the installed release
 * @param serviceEnvironment variables for the services, on top of the caller's own
 */
public record StackOptions(
    DataFolder folder,
    Ports ports,
    int replicas,
    @Nullable String postgresBinaries,
    Map<String, String> postgresSettings,
    Map<String, String> serviceEnvironment) {

  /** As many as fit into the block of ports. */
  private static final int MOST_REPLICAS = 3;

  public StackOptions {
    if (replicas < 1 || replicas > MOST_REPLICAS) {
      throw new LaunchException(
          "--replicas must be from 1 to %d, not %d.", MOST_REPLICAS, replicas);
    }
  }

  public StackOptions(DataFolder folder, Ports ports) {
    this(folder, ports, 1, null, Map.of(), Map.of());
  }
}
