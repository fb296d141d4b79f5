package dev.holdfast.launcher.demo;

import static dev.holdfast.launcher.terminal.Text.count;

import dev.holdfast.launcher.Ports;
import dev.holdfast.launcher.audit.Auditor;
import dev.holdfast.launcher.audit.Findings;
import dev.holdfast.launcher.client.Clients;
import dev.holdfast.launcher.service.JvmFlags;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.stack.ConsoleHint;
import dev.holdfast.launcher.stack.Stack;
import dev.holdfast.launcher.stack.StackOptions;
import dev.holdfast.launcher.terminal.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "demo",
    description = "Sells 500 units to 5,000 buyers on a throwaway stack, and audits the result.")
public final class DemoCommand implements Callable<Integer> {
  @Option(names = "--keep", description = "Leaves the stack running afterwards, until Ctrl-C.")
  private boolean keep;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description =
          "A new or empty folder for the data, which is removed at the end (default: a temporary one).")
  private @Nullable Path dataDir;

  @Option(
      names = "--base-port",
      paramLabel = "N",
      description = "The start of the stack's ports, as for up (default: any that are free).")
  private @Nullable Integer basePort;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    var ports = basePort == null ? Ports.free() : new Ports(basePort);
    var err = spec.commandLine().getErr();
    try (var data = ThrowawayFolder.at(dataDir)) {
      var options = new StackOptions(data.folder(), ports, 1, null, Map.of(), serviceEnvironment());
      try (var stack = Stack.start(options, err::println)) {
        if (keep) err.println(ConsoleHint.of(stack, data.folder()));
        boolean clean = runDrop(stack);
        if (!clean) {
          data.keepLogs();
          err.println("The logs stay in " + data.folder().logs());
        }
        if (keep) stayUp(stack, options);
        return clean ? ExitCode.OK : ExitCode.SOFTWARE;
      } catch (IOException | RuntimeException e) {
        data.keepLogs();
        throw e;
      }
    }
  }

  /** The JVM's optimising compiler costs more than it gives back in a run as short as this. */
  private Map<String, String> serviceEnvironment() {
    var own = System.getenv().getOrDefault(JvmFlags.VARIABLE, "");
    return keep ? Map.of() : Map.of(JvmFlags.VARIABLE, "-XX:TieredStopAtLevel=1 " + own);
  }

  /** Tells whether everything was clean. */
  private boolean runDrop(Stack stack) throws IOException, InterruptedException {
    var out = spec.commandLine().getOut();
    var err = spec.commandLine().getErr();
    out.printf(
        "%nThe drop: %s for %s, %d of them at a time.%n%n",
        count(Sale.UNITS, "unit"), count(Drop.BUYERS, "buyer"), Drop.AT_ONCE);
    var report = Drop.run(stack, err);
    report.print(out);
    var monitor = Clients.of(stack::url, stack.tokens().issue("demo", "monitor"));
    var findings =
        Auditor.audit(monitor, Duration.ofSeconds(Auditor.DEFAULT_PATIENCE_SECONDS), err);
    findings.print(out, err);
    return report.discrepancies().isEmpty() && findings.exitCode() == Findings.CLEAN;
  }

  private void stayUp(Stack stack, StackOptions options) {
    var out = spec.commandLine().getOut();
    var folder = Text.shellWord(options.folder().root().toString());
    out.printf(
        """

        %1$s
        %7$s
        Try these in another terminal. Ctrl-C here stops it and removes its data.

          ADMIN=$(./holdfast token --data-dir %2$s --subject ops --scope admin)
          curl -H "Authorization: Bearer $ADMIN" %3$s/products/%4$s
          curl -H "Authorization: Bearer $ADMIN" '%5$s/orders?status=CONFIRMED&limit=1'
          ./holdfast audit --data-dir %2$s --base-port %6$s
        """,
        stack.readyLine(),
        folder,
        stack.url(Service.INVENTORY),
        Sale.SKU,
        stack.url(Service.ORDER),
        options.ports().base(),
        ConsoleHint.of(stack, options.folder()));
    try {
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException signal) {
      spec.commandLine().getErr().println("Stopping the demo.");
    }
  }
}
