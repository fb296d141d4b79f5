package dev.holdfast.launcher.stack;

import dev.holdfast.launcher.LocationOptions;
import java.io.IOException;
import java.util.LinkedHashMap;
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
    name = "up",
    description = "Runs PostgreSQL, Kafka and the three services on loopback, until Ctrl-C.")
public final class UpCommand implements Callable<Integer> {
  @Mixin private LocationOptions location = new LocationOptions();

  @Option(
      names = "--replicas",
      paramLabel = "COUNT",
      description =
          "Instances of each service, 1 to 3. Each further one listens 10 ports higher (default:"
              + " ${DEFAULT-VALUE}).")
  private int replicas = 1;

  @Option(
      names = "--postgres-setting",
      paramLabel = "NAME=VALUE",
      description = "Overrides a PostgreSQL setting for this run. Repeatable.")
  private Map<String, String> postgresSettings = new LinkedHashMap<>();

  @Option(
      names = "--postgres-bin",
      paramLabel = "DIR|bundled",
      description =
          "The PostgreSQL to run (default: an installed one of version 15 or later, else the"
              + " bundled one).")
  private @Nullable String postgresBinaries;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    var out = spec.commandLine().getOut();
    var err = spec.commandLine().getErr();
    var options =
        new StackOptions(
            location.folder(),
            location.ports(),
            replicas,
            postgresBinaries,
            postgresSettings,
            Map.of());
    try (var stack = Stack.start(options, err::println)) {
      out.println(stack.readyLine());
      err.println(ConsoleHint.of(stack, options.folder()));
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException signal) {
      err.println("Holdfast has stopped.");
    }
    return ExitCode.OK;
  }
}
