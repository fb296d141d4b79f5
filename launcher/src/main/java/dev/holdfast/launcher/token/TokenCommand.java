package dev.holdfast.launcher.token;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.LocationOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "token", description = "Prints a bearer token for the local stack.")
public final class TokenCommand implements Callable<Integer> {
  private static final List<String> SCOPES =
      List.of("admin", "storefront", "payments", "warehouse", "monitor");

  @Option(
      names = "--subject",
      required = true,
      paramLabel = "NAME",
      description = "The customer, or the system, that the token speaks for.")
  private String subject = "";

  @Option(
      names = "--scope",
      split = "[, ]+",
      splitSynopsisLabel = ",",
      paramLabel = "SCOPE",
      description =
          "admin, storefront, payments, warehouse or monitor. Repeatable. A customer needs none.")
  private List<String> scopes = new ArrayList<>();

  @Option(
      names = "--ttl",
      paramLabel = "SECONDS",
      description = "How long the token is valid (default: ${DEFAULT-VALUE}).")
  private int lifetimeSeconds = Tokens.DEFAULT_LIFETIME_SECONDS;

  @Mixin private LocationOptions location = new LocationOptions();

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    if (subject.isBlank()) throw new LaunchException("--subject must not be blank.");
    if (lifetimeSeconds < 1) throw new LaunchException("--ttl must be at least 1.");
    var out = spec.commandLine().getOut();
    var err = spec.commandLine().getErr();
    for (var scope : scopes) {
      if (!SCOPES.contains(scope)) {
        err.printf(
            "Holdfast ignores the scope '%s'; it knows %s.%n", scope, String.join(", ", SCOPES));
      }
    }
    var tokens = Tokens.of(location.folder());
    out.println(tokens.issue(subject, scopes, Duration.ofSeconds(lifetimeSeconds)));
    return ExitCode.OK;
  }
}
