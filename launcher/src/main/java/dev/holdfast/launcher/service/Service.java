package dev.holdfast.launcher.service;

import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Ports;
import java.net.URI;

/** Holdfast's three services. Replicas count from 1. */
public enum Service {
  ORDER("order", "orders", 1),
  INVENTORY("inventory", "inventory", 2),
  COUPON("coupon", "coupons", 3);

  private static final int PORTS_PER_REPLICA = 10;

  private final String shortName;
  private final String database;
  private final int portOffset;

  Service(String shortName, String database, int portOffset) {
    this.shortName = shortName;
    this.database = database;
    this.portOffset = portOffset;
  }

  /** The name of its database, and of the user who owns that. */
  public String database() {
    return database;
  }

  /** What its pid file and log are named after: {@code order}, {@code order-2}. */
  public String partName(int replica) {
    return replica == 1 ? shortName : shortName + "-" + replica;
  }

  public int port(Ports ports, int replica) {
    return ports.base() + PORTS_PER_REPLICA * (replica - 1) + portOffset;
  }

  public URI url(Ports ports, int replica) {
    return URI.create("http://" + Host.LOOPBACK + ":" + port(ports, replica));
  }

  /** The name of its Maven module, which is also what messages call it. */
  public String module() {
    return shortName + "-service";
  }
}
