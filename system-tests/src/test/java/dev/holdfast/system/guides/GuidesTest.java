package dev.holdfast.system.guides;

import static dev.holdfast.system.Shop.STACK;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the {@code sh} blocks of the docs in one shell. A {@code text} block after one shows its
 * output, in which "…" stands for anything, and white space between the pieces does not count.
 */
class GuidesTest {
  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final Pattern STEP =
      Pattern.compile("(?s)```sh\n(.*?)```\n(?:\\s*```text\n(.*?)```)?");
  private static final String END_OF_STEP = "~end of step~";

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/checkout.md", "docs/run-a-drop.md"})
  void everyCommandDoesWhatTheGuideShows(String guide, @TempDir Path scratch) throws Exception {
    var steps = STEP.matcher(Files.readString(ROOT.resolve(guide))).results().toList();
    var script =
        steps.stream()
            .map(step -> step.group(1) + "echo '" + END_OF_STEP + "'\n")
            .collect(Collectors.joining());

    var outputs = run(onTheTestStack(script), scratch.resolve("output")).split(END_OF_STEP, -1);

    assertThat(outputs).hasSizeGreaterThan(2).hasSize(steps.size() + 1);
    for (int i = 0; i < steps.size(); i++) {
      var shown = steps.get(i).group(2);
      if (shown == null) continue;
      var pieces =
          Stream.of(shown.split("[…\n]"))
              .map(String::strip)
              .filter(piece -> !piece.isEmpty())
              .toList();
      assertThat(outputs[i]).as(steps.get(i).group(1)).containsSubsequence(pieces);
    }
  }

  private static String onTheTestStack(String script) {
    return script
        .replace("http://localhost:8081", STACK.orderUrl().toString())
        .replace("http://localhost:8082", STACK.inventoryUrl().toString())
        .replace("http://localhost:8083", STACK.couponUrl().toString())
        .replace(
            "./holdfast import",
            "./holdfast import --base-port " + (STACK.orderUrl().getPort() - 1))
        .replace(
            "./holdfast audit", "./holdfast audit --base-port " + (STACK.orderUrl().getPort() - 1));
  }

  private static String run(String script, Path output) throws Exception {
    var shell =
        new ProcessBuilder("bash", "-euo", "pipefail", "-c", script)
            .directory(ROOT.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    shell.environment().put("HOLDFAST_JWT_SECRET", STACK.tokens().secret());
    int exitCode = shell.start().waitFor();
    assertThat(exitCode).as(Files.readString(output)).isZero();
    return Files.readString(output);
  }
}
