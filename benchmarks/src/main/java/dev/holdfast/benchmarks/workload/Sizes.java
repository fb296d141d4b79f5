package dev.holdfast.benchmarks.workload;

import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** How much data the workloads use. The targets are meant for the defaults. */
public final class Sizes {
  @Option(
      names = "--units",
      paramLabel = "COUNT",
      description = "The stock of drop (default: ${DEFAULT-VALUE}).")
  int units = 5_000;

  @Option(
      names = "--arrivals",
      paramLabel = "COUNT",
      description = "Orders a second of paced (default: ${DEFAULT-VALUE}).")
  int arrivals = 400;

  @Option(
      names = "--holds",
      paramLabel = "COUNT",
      description = "Holds of expiry (default: ${DEFAULT-VALUE}).")
  int holds = 100_000;

  @Option(
      names = "--rows",
      paramLabel = "COUNT",
      description = "Rows of import (default: ${DEFAULT-VALUE}).")
  int rows = 100_000;

  @Option(
      names = "--orders",
      paramLabel = "COUNT",
      description = "Orders of stored and audit (default: ${DEFAULT-VALUE}).")
  int orders = 1_000_000;

  @Option(
      names = "--products",
      paramLabel = "COUNT",
      description = "Products of catalogue (default: ${DEFAULT-VALUE}).")
  int products = 1_000_000;

  public int smallest() {
    return IntStream.of(units, arrivals, holds, rows, orders, products).min().orElseThrow();
  }
}
