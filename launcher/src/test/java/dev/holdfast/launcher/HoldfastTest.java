package dev.holdfast.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoldfastTest {
  @Test
  void everySubcommandHasHelpAndAVersion() {
    assertThat(Holdfast.commandLine().getSubcommands().keySet())
        .contains("up", "token")
        .allSatisfy(
            name -> {
              assertThat(Outcome.of(name, "--help").out()).startsWith("Usage: holdfast " + name);
              assertThat(Outcome.of(name, "--version").out()).startsWith("Holdfast ");
            });
  }

  @Test
  void withoutASubcommandItListsThem() {
    var outcome = Outcome.of();

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("up", "token");
  }

  @ParameterizedTest
  @CsvSource({"17.0.12, 17", "1.8.0_412, 8"})
  void theScriptRefusesAnOldJdkInOneSentence(String version, int major, @TempDir Path jdk)
      throws Exception {
    var java = Files.createDirectory(jdk.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n");
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    var script = new ProcessBuilder("../holdfast", "--version").redirectErrorStream(true);
    script.environment().put("JAVA_HOME", jdk.toString());

    var process = script.start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .startsWith("Holdfast needs JDK 21 or later, and " + java + " is version " + major + ";")
        .hasLineCount(1);
    assertThat(process.waitFor()).isOne();
  }
}
