package dev.holdfast.launcher;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** The block of thirty ports that a stack stays within. */
public record Ports(int base) {
  private static final int SIZE = 30;
  private static final int LOWEST_BASE = 1024;
  private static final int HIGHEST_BASE = 65_536 - SIZE;

  /** The parts of a launcher that was just killed take a moment to let go of their ports. */
  private static final Duration RELEASE_PATIENCE = Duration.ofSeconds(2);

  public Ports {
    if (base < LOWEST_BASE || base > HIGHEST_BASE) {
      throw new LaunchException(
          "--base-port must be from %d to %d, not %d.", LOWEST_BASE, HIGHEST_BASE, base);
    }
  }

  /** An unused block, below the range from which the system gives ports to outgoing connections. */
  public static Ports free() {
    return ThreadLocalRandom.current()
        .ints(100, 0, 333)
        .mapToObj(block -> new Ports(10_000 + block * SIZE))
        .filter(ports -> IntStream.range(ports.base, ports.base + SIZE).allMatch(Ports::isFree))
        .findFirst()
        .orElseThrow(() -> new LaunchException("No %d ports in a row are free.", SIZE));
  }

  public static void requireFree(int port, String part) throws InterruptedException {
    var deadline = Instant.now().plus(RELEASE_PATIENCE);
    while (!isFree(port)) {
      if (Instant.now().isAfter(deadline)) {
        throw new LaunchException(
            "Port %d, which %s needs, is in use; free it or choose another --base-port.",
            port, part);
      }
      Thread.sleep(100);
    }
  }

  public int postgres() {
    return base + 4;
  }

  public int kafka() {
    return base + 5;
  }

  public int kafkaController() {
    return base + 6;
  }

  private static boolean isFree(int port) {
    try (var socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
