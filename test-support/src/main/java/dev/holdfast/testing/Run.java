package dev.holdfast.testing;

import static java.util.concurrent.TimeUnit.MINUTES;

import dev.holdfast.launcher.Holdfast;
import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.Installation;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What a user sees of one command, run as its own process. */
public record Run(int exitCode, String out, String err) {
  /** Treats the shared stack as the local one. */
  public static Run local(Object... arguments) throws Exception {
    var stack = TestStack.shared();
    var all = new ArrayList<>(List.of(arguments));
    all.add("--base-port=" + (stack.orderUrl().getPort() - 1));
    return with(Map.of("HOLDFAST_JWT_SECRET", stack.tokens().secret()), all.toArray());
  }

  /**
   * Bypasses the {@code holdfast} script, which might rebuild the jars that other tests are using.
   */
  public static Run with(Map<String, String> environment, Object... arguments) throws Exception {
    return of(command(environment, arguments));
  }

  public static Run of(ProcessBuilder command) throws Exception {
    var out = Files.createTempFile("holdfast", ".out");
    var err = Files.createTempFile("holdfast", ".err");
    var process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      if (!process.waitFor(10, MINUTES))
        throw new AssertionError("It hangs: " + Files.readString(err));
      return new Run(
          process.exitValue(), Files.readString(out).strip(), Files.readString(err).strip());
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  private static ProcessBuilder command(Map<String, String> environment, Object... arguments)
      throws Exception {
    var command =
        new ArrayList<>(List.of(Host.java(), "-XX:TieredStopAtLevel=1", "-Dstdout.encoding=UTF-8"));
    command.addAll(List.of("-cp", classPath(), Holdfast.class.getName()));
    for (var argument : arguments) command.add(argument.toString());
    var builder = new ProcessBuilder(command);
    // A JVM announces this variable on standard error.
    builder.environment().keySet().removeAll(List.of("HOLDFAST_TOKEN", "JAVA_TOOL_OPTIONS"));
    builder.environment().putAll(environment);
    return builder;
  }

  public Run expect(int expected) {
    if (exitCode != expected) throw new AssertionError("Expected " + expected + " but got " + this);
    return this;
  }

  private static String classPath() throws Exception {
    var launcher = Holdfast.class.getProtectionDomain().getCodeSource().getLocation();
    var path = new StringJoiner(File.pathSeparator).add(Path.of(launcher.toURI()).toString());
    for (var library : Installation.libraries()) path.add(library.toString());
    return path.toString();
  }
}
