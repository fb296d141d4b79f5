package dev.holdfast.launcher;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MINUTES;

import dev.holdfast.launcher.audit.AuditCommand;
import dev.holdfast.launcher.demo.DemoCommand;
import dev.holdfast.launcher.spreadsheet.ImportCommand;
import dev.holdfast.launcher.stack.UpCommand;
import dev.holdfast.launcher.terminal.Text;
import dev.holdfast.launcher.token.TokenCommand;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Unmatched;

/**
 * The command line. A subcommand reports what the user can fix with a {@link LaunchException}, and
 * sees SIGINT and SIGTERM as an interrupt, so that try-with-resources is all the cleanup it needs.
 */
@Command(
    name = "holdfast",
    description = "A checkout core that never oversells.",
    subcommands = {
      DemoCommand.class,
      UpCommand.class,
      TokenCommand.class,
      ImportCommand.class,
      AuditCommand.class
    },
    mixinStandardHelpOptions = true,
    versionProvider = Holdfast.Version.class,
    sortOptions = false,
    usageHelpAutoWidth = true,
    scope = ScopeType.INHERIT)
public final class Holdfast {
  public static final String BENCH_DESCRIPTION = "Runs the benchmarks beside five peers.";

  private static final int INTERRUPTED = 130;

  /** Enough for the services, and then the servers, to take all the time that they are given. */
  private static final int CLEANUP_MINUTES = 2;

  private Holdfast() {}

  /** In a checkout, the script hands {@code bench} to the module that is built for it. */
  @Command(name = "bench", description = BENCH_DESCRIPTION)
  static final class BenchListing implements Runnable {
    @Unmatched List<String> options = new ArrayList<>();

    @Override
    public void run() {
      throw new LaunchException(
          "The benchmarks are not in the release archive; run them in a clone.");
    }
  }

  public static void main(String[] arguments) {
    run(new BenchListing(), arguments);
  }

  /** Runs the command line with one more subcommand, and exits. */
  public static void run(Object subcommand, String[] arguments) {
    var exitCode = new CompletableFuture<Integer>();
    var command = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> letFinish(command, exitCode)));
    var commandLine = configured(new CommandLine(new Holdfast()).addSubcommand(subcommand));
    try {
      exitCode.complete(commandLine.execute(arguments));
    } finally {
      exitCode.complete(failureCode(commandLine));
    }
    System.exit(exitCode.join());
  }

  public static CommandLine commandLine() {
    return configured(new CommandLine(new Holdfast()));
  }

  /** Settings reach only the subcommands that are there already. */
  private static CommandLine configured(CommandLine commandLine) {
    return commandLine
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setExecutionExceptionHandler(Holdfast::explain);
  }

  /** Even if the JVM runs out of memory, since 1 from the audit would mean a violation. */
  private static int failureCode(CommandLine commandLine) {
    var parsed = commandLine.getParseResult();
    return parsed != null && parsed.hasSubcommand()
        ? parsed.subcommand().commandSpec().exitCodeOnExecutionException()
        : ExitCode.SOFTWARE;
  }

  /** Halting is the only way to choose the exit code once a signal has begun the shutdown. */
  private static void letFinish(Thread command, CompletableFuture<Integer> exitCode) {
    command.interrupt();
    Runtime.getRuntime()
        .halt(exitCode.completeOnTimeout(INTERRUPTED, CLEANUP_MINUTES, MINUTES).join());
  }

  private static int explain(Exception problem, CommandLine command, ParseResult arguments)
      throws Exception {
    if (problem instanceof InterruptedException) return INTERRUPTED;
    var sentence =
        switch (problem) {
          case LaunchException e -> e.getMessage();
          case AccessDeniedException e -> "You have no permission to use " + e.getFile() + ".";
          case FileSystemException e ->
              "Could not use %s (%s)."
                  .formatted(
                      e.getFile(), requireNonNullElse(e.getReason(), e.getClass().getSimpleName()));
          default -> throw problem;
        };
    command.getErr().println(Text.printable(String.valueOf(sentence)));
    return command.getCommandSpec().exitCodeOnExecutionException();
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      var version = Holdfast.class.getPackage().getImplementationVersion();
      return new String[] {"Holdfast " + requireNonNullElse(version, "(not packaged)")};
    }
  }
}
