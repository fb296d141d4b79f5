package dev.holdfast.launcher.audit;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.client.AccessOptions;
import dev.holdfast.launcher.client.ServiceUrl;
import dev.holdfast.launcher.service.Service;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "audit",
    description = "Checks that stock, coupons and payments add up across the three services.",
    exitCodeOnExecutionException = Findings.COULD_NOT_CHECK,
    footer = "%nExits with 0 if all is clean, 1 on a violation, and 2 if it could not check.")
public final class AuditCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init")
  static final class Urls {
    @Option(
        names = "--order-url",
        required = true,
        paramLabel = "URL",
        converter = ServiceUrl.class,
        description = "Where order-service is.")
    private URI order;

    @Option(
        names = "--inventory-url",
        required = true,
        paramLabel = "URL",
        converter = ServiceUrl.class,
        description = "Where inventory-service is.")
    private URI inventory;

    @Option(
        names = "--coupon-url",
        required = true,
        paramLabel = "URL",
        converter = ServiceUrl.class,
        description = "Where coupon-service is.")
    private URI coupon;

    URI of(Service service) {
      return switch (service) {
        case ORDER -> order;
        case INVENTORY -> inventory;
        case COUPON -> coupon;
      };
    }
  }

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "How long to wait for an order to settle (default: ${DEFAULT-VALUE}).")
  private int patienceSeconds = Auditor.DEFAULT_PATIENCE_SECONDS;

  @Mixin private AccessOptions access = new AccessOptions();

  @ArgGroup(
      exclusive = false,
      heading = "%nA remote deployment, given a token with the scope monitor:%n")
  private @Nullable Urls urls;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (patienceSeconds < 0) throw new LaunchException("--patience must not be negative.");
    var clients = urls == null ? access.local("monitor") : access.remote(urls::of);
    var err = spec.commandLine().getErr();
    var findings = Auditor.audit(clients, Duration.ofSeconds(patienceSeconds), err);
    findings.print(spec.commandLine().getOut(), err);
    return findings.exitCode();
  }
}
