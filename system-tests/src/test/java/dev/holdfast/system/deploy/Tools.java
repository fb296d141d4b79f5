package dev.holdfast.system.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.holdfast.launcher.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The programs that read the files in {@code deploy}. */
final class Tools {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  static final Path DEPLOY = ROOT.resolve("deploy");

  record Result(int exitCode, String output, String errors) {
    String orFail() {
      assertThat(exitCode).as(output + errors).isZero();
      return output;
    }
  }

  private Tools() {}

  /** Skips the test if a program is missing, and says so where Maven shows it. */
  static void require(Class<?> test, String... programs) {
    for (var program : programs) {
      if (Host.find(program).isPresent()) continue;
      var notice =
          "Left out %s, which needs %s on the PATH; .ci/run installs it."
              .formatted(test.getSimpleName(), program);
      System.err.println(notice);
      abort(notice);
    }
  }

  static Result run(Path folder, Map<String, String> variables, List<String> command) {
    try {
      var errors = Files.createTempFile("holdfast", ".err");
      var builder = new ProcessBuilder(command).directory(folder.toFile());
      builder.environment().keySet().removeIf(name -> name.matches("(HOLDFAST|COMPOSE)_.*"));
      builder.environment().putAll(variables);
      var process = builder.redirectError(errors.toFile()).start();
      var output = new String(process.getInputStream().readAllBytes(), UTF_8);
      var result =
          new Result(process.onExit().join().exitValue(), output, Files.readString(errors));
      Files.delete(errors);
      return result;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Result run(String... command) {
    return run(DEPLOY, Map.of(), List.of(command));
  }

  /** The settings of a file of {@code name=value} lines. */
  static Map<String, String> settingsIn(Path file) throws IOException {
    var settings = new TreeMap<String, String>();
    for (var line : Files.readAllLines(file)) {
      var parts = line.split("\\s*=\\s*", 2);
      if (parts.length == 2 && !line.startsWith("#")) settings.put(parts[0], parts[1]);
    }
    return settings;
  }

  static Map<String, String> texts(JsonNode object) {
    var texts = new TreeMap<String, String>();
    object.forEachEntry((name, value) -> texts.put(name, value.asString()));
    return texts;
  }
}
