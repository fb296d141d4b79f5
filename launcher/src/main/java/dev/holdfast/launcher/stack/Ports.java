package dev.holdfast.launcher.stack;

import dev.holdfast.launcher.LaunchException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** The block of thirty ports that a stack stays within. */
public record Ports(int base) {
  private static final int SIZE = 30;
  private static final int HIGHEST_BASE = 65_536 - SIZE;

  public Ports {
    if (base < 1 || base > HIGHEST_BASE) {
      throw new LaunchException("--base-port must be from 1 to %d, not %d.", HIGHEST_BASE, base);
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

  public int postgres() {
    return base + 4;
  }

  public int kafka() {
    return base + 5;
  }

  public int kafkaController() {
    return base + 6;
  }

  static boolean isFree(int port) {
    try (var socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
