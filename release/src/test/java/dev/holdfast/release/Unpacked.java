package dev.holdfast.release;

import dev.holdfast.launcher.service.JvmFlags;
import dev.holdfast.testing.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The archive, as it is for a user who has a JDK and no checkout. */
record Unpacked(Path home) {
  static final String VERSION = System.getProperty("version");

  static Unpacked in(Path parent) throws Exception {
    var folder = Files.createDirectory(parent.resolve("my downloads"));
    var name = "holdfast-" + VERSION;
    var archive = "target/" + name + ".tar.gz";
    Run.of(new ProcessBuilder("tar", "-xzf", archive, "-C", folder.toString())).expect(0);
    return new Unpacked(folder.resolve(name));
  }

  Run run(String... arguments) throws Exception {
    return Run.of(command(arguments));
  }

  ProcessBuilder command(String... arguments) {
    var line = new ArrayList<>(List.of(home.resolve("holdfast").toString()));
    line.addAll(List.of(arguments));
    var command = new ProcessBuilder(line).directory(home.toFile());
    var environment = command.environment();
    environment.clear();
    environment.put("PATH", "/usr/bin:/bin");
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    // No service here lives long enough to earn back what the optimising compiler costs.
    environment.put(JvmFlags.VARIABLE, "-XX:TieredStopAtLevel=1");
    return command;
  }
}
