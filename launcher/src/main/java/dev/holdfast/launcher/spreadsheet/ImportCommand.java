package dev.holdfast.launcher.spreadsheet;

import static dev.holdfast.launcher.terminal.Text.count;
import static dev.holdfast.launcher.terminal.Text.number;
import static dev.holdfast.launcher.terminal.Text.printable;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.launcher.client.AccessOptions;
import dev.holdfast.launcher.client.Reply;
import dev.holdfast.launcher.client.RestClient;
import dev.holdfast.launcher.client.ServiceUrl;
import dev.holdfast.launcher.service.Service;
import dev.holdfast.launcher.terminal.ProgressBar;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "import",
    description = "Imports products and stock from a CSV file, all or nothing.")
public final class ImportCommand implements Callable<Integer> {
  private static final String INVALID = "INVALID_IMPORT";
  private static final Duration TIMEOUT = Duration.ofMinutes(15);

  record Result(long created, long updated, List<String> ignoredColumns) {
    Result {
      ignoredColumns = List.copyOf(ignoredColumns);
    }
  }

  record Refusal(String detail, List<LineError> errors) {}

  record LineError(int line, String detail) {}

  @Parameters(paramLabel = "FILE.csv", description = "Up to 100 MB and 1,000,000 rows.")
  private Path path = Path.of("");

  @Option(names = "--dry-run", description = "Checks the file, and changes nothing.")
  private boolean dryRun;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description = "The file's encoding, such as windows-1252 (default: ${DEFAULT-VALUE}).")
  private Charset charset = UTF_8;

  @Option(
      names = "--counted-at",
      paramLabel = "TIME",
      description = "When on_hand was counted, such as 2026-07-01T09:00:00+02:00 (default: now).")
  private @Nullable String countedAt;

  @Option(
      names = "--inventory-url",
      paramLabel = "URL",
      converter = ServiceUrl.class,
      description = "A remote inventory-service, given a token with the scope admin.")
  private @Nullable URI url;

  @Mixin private AccessOptions access = new AccessOptions();

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    var file = CsvFile.at(path);
    var inventory =
        (url == null ? access.local("admin").inventory() : access.remote(Service.INVENTORY, url))
            .withHeader("Content-Type", "text/csv; charset=" + charset.name());
    rehearse(inventory);
    var reply = upload(inventory, file);
    if (reply.is(INVALID)) {
      print(reply.as(Refusal.class));
      return ExitCode.SOFTWARE;
    }
    print(reply.expect(200).as(Result.class));
    return ExitCode.OK;
  }

  /**
   * Tries the token and the options on a dry run with no rows. A service that refuses them in the
   * middle of a large upload hangs up, and its reason would be lost.
   */
  private void rehearse(RestClient inventory) throws InterruptedException {
    var reply = inventory.send("POST", route(true), BodyPublishers.ofString("sku\n"));
    if (!reply.is(INVALID)) reply.expect(200);
  }

  private Reply upload(RestClient inventory, CsvFile file) throws InterruptedException {
    try (var bar = ProgressBar.start(spec.commandLine().getErr(), "Sending", file.size())) {
      var body =
          file.body(
              sent -> {
                bar.moveTo(sent);
                if (sent == file.size()) bar.relabel("Sent; waiting for the rows to be checked");
              });
      return inventory.withTimeout(TIMEOUT).send("POST", route(dryRun), body);
    }
  }

  private String route(boolean dry) {
    var time = countedAt == null ? "" : "&countedAt=" + RestClient.encode(countedAt);
    return "/product-imports?dryRun=" + dry + time;
  }

  private void print(Result result) {
    var out = spec.commandLine().getOut();
    var created = count(result.created(), "product");
    var updated = number(result.updated());
    out.println(
        dryRun
            ? "Dry run: this would create %s and update %s. Nothing was changed."
                .formatted(created, updated)
            : "Created %s and updated %s.".formatted(created, updated));
    if (!result.ignoredColumns().isEmpty()) {
      out.println(printable("Ignored columns: " + String.join(", ", result.ignoredColumns())));
    }
  }

  /** In the form of a compiler's errors, which editors can jump to. */
  private void print(Refusal refusal) {
    var err = spec.commandLine().getErr();
    for (var error : refusal.errors()) {
      err.println(printable(path + ":" + error.line() + ": " + error.detail()));
    }
    err.println(printable(refusal.detail()));
  }
}
