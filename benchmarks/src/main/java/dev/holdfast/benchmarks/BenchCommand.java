package dev.holdfast.benchmarks;

import dev.holdfast.benchmarks.contender.Contender;
import dev.holdfast.benchmarks.contender.Deployment;
import dev.holdfast.benchmarks.load.Progress;
import dev.holdfast.benchmarks.report.Finding;
import dev.holdfast.benchmarks.report.Report;
import dev.holdfast.launcher.Holdfast;
import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.LocationOptions;
import dev.holdfast.launcher.folder.DataFolder;
import dev.holdfast.launcher.folder.Folders;
import dev.holdfast.launcher.stack.StackOptions;
import dev.holdfast.launcher.terminal.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "bench",
    description = Holdfast.BENCH_DESCRIPTION,
    footer =
        """

        Side by side:
          hot        Orders for one product.
          free       The same, with free commits.
          spread     Orders of 1 to 3 lines over 1,000 products.
          soldout    Orders for a product with no stock.
          drop       Twice as many orders as the product has units.
          lone       One order at a time.
          paced      Orders at a fixed rate, for their latency.
          strangers  Each order with the token of a new customer.
          big        Orders of 500 lines, on 16 connections.
        Holdfast alone, beside its rate on hot, which these add to the run:
          cold       The first 30 s after it is ready.
          crowd      Orders on 2,048 connections.
          confirm    Payments for orders of one product.
          cancel     Cancels of orders of one product.
          claim      Claims of one coupon.
          coupon     Orders with one coupon code.
          limit      Orders under a purchase limit.
          wordy      Orders with the longest SKU and full metadata.
          overload   Ten times the connections; then callers who do not wait.
          stored     Lists, reads and placing, with very many orders stored.
        Holdfast alone:
          idle       The CPU that it uses with no requests.
          expiry     Very many holds that run out together.
          import     An import, and the wait of orders for its products.
          audit      The audit of very many orders.
          catalogue  The import, search and export of a very large catalogue.

        Exits with 1 if a run fails or is incorrect, but not for a missed target.\
        """)
public final class BenchCommand implements Callable<Integer> {
  /** Or the holds of one workload would run out during a later one. */
  private static final Map<String, String> LONG_HOLDS = Map.of("HOLDFAST_ORDERS_HOLD", "86400");

  @Mixin private Plan plan = new Plan();

  @Option(
      names = "--replicas",
      paramLabel = "COUNT",
      description = "Instances of each of Holdfast's services (default: ${DEFAULT-VALUE}).")
  private int replicas = 1;

  @Option(
      names = "--postgres-setting",
      paramLabel = "NAME=VALUE",
      description = "Overrides a PostgreSQL setting for every system. Repeatable.")
  private Map<String, String> postgresSettings = new LinkedHashMap<>();

  @Option(names = "--postgres-bin", paramLabel = "DIR|bundled", description = "As for up.")
  private @Nullable String postgresBinaries;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "Where results.md and chart.svg go (default: ${DEFAULT-VALUE}).")
  private Path output = Path.of("target", "bench");

  @Mixin private LocationOptions location = new LocationOptions();

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  public static void main(String[] arguments) {
    Holdfast.run(new BenchCommand(), arguments);
  }

  @Override
  @SuppressWarnings("try") // The lock works by being held.
  public Integer call() throws IOException, InterruptedException {
    validate();
    var err = spec.commandLine().getErr();
    var scratch = new DataFolder(location.folder().resolve("bench"));
    try (var lock = scratch.lock()) {
      var report = new Report(output, conditions(), err);
      var contenders = plan.contenders();
      for (var contender : contenders) {
        var stack = stackIn(new DataFolder(scratch.resolve(contender.toString())));
        err.printf(
            "%s (%d of %d)%n", contender, contenders.indexOf(contender) + 1, contenders.size());
        measure(contender, stack, report, err);
      }
      err.printf("Saved in %s as results.md and chart.svg.%n%n", output);
      spec.commandLine().getOut().append(report.markdown()).flush();
      return report.hasFailures() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
  }

  private void validate() {
    plan.validate();
    if (postgresSettings.keySet().stream().anyMatch("commit_delay"::equalsIgnoreCase)) {
      throw new LaunchException("Set commit_delay with --commit-delay.");
    }
    require("wrk", "install it");
    if (plan.contenders().stream().anyMatch(Contender::needsRedis)) {
      require("redis-server", "install it, or leave the Redis peers out of --systems");
    }
  }

  private void measure(Contender contender, StackOptions stack, Report report, PrintWriter err)
      throws IOException, InterruptedException {
    Folders.deleteIfExists(stack.folder().root());
    try (var deployment =
        Deployment.start(contender, stack, notice -> err.println("  " + notice))) {
      new Trial(deployment, plan, report, new Progress(err)).run();
    } catch (LaunchException e) {
      report.add(Finding.failure(contender.toString(), e));
    } finally {
      // Gigabytes by now. The logs stay until the next run.
      for (var data : List.of("postgres", "kafka", "appendonlydir", "placed")) {
        Folders.deleteIfExists(stack.folder().resolve(data));
      }
    }
  }

  private StackOptions stackIn(DataFolder folder) {
    return new StackOptions(
        folder, location.ports(), replicas, postgresBinaries, postgresSettings, LONG_HOLDS);
  }

  private String conditions() {
    return "Measured on %s (%s) with JDK %d: `holdfast %s`"
        .formatted(
            Text.count(Runtime.getRuntime().availableProcessors(), "core"),
            System.getProperty("os.arch"),
            Runtime.version().feature(),
            String.join(" ", spec.root().commandLine().getParseResult().originalArgs()));
  }

  private static void require(String program, String remedy) {
    if (Host.find(program).isEmpty()) {
      throw new LaunchException("The benchmarks need %s on the PATH; %s.", program, remedy);
    }
  }
}
