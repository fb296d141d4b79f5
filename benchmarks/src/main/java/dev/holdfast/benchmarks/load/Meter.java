package dev.holdfast.benchmarks.load;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** What each process with a pid file uses, according to {@code /proc}. Zero except on Linux. */
public final class Meter {
  private static final long MICROS_PER_TICK = 10_000;

  private final Map<String, ProcessHandle> parts = new HashMap<>();
  private final Map<String, Long> atStart;

  public Meter(DataFolder folder) throws IOException {
    try (var pidFiles = Files.newDirectoryStream(folder.resolve("run"), "*.pid")) {
      for (var pidFile : pidFiles) {
        var name = pidFile.getFileName().toString().replace(".pid", "");
        long pid = Long.parseLong(Files.readString(pidFile).strip());
        parts.put(name, ProcessHandle.of(pid).orElseThrow(() -> died(name)));
      }
    }
    atStart = cpuMicros();
  }

  /** Of each process with its children. Fails if one has died, since its restart hides that. */
  public Map<String, Long> cpuMicrosSinceStart() {
    var micros = cpuMicros();
    micros.replaceAll((name, now) -> now - atStart.getOrDefault(name, 0L));
    return micros;
  }

  /** Of all the processes together, without their children. */
  public long residentMegabytes() {
    return parts.values().stream()
            .flatMap(process -> read(process, "status").lines())
            .filter(line -> line.startsWith("VmRSS:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum()
        / 1024;
  }

  private Map<String, Long> cpuMicros() {
    var micros = new TreeMap<String, Long>();
    parts.forEach(
        (name, root) -> {
          if (!root.isAlive()) throw died(name);
          micros.put(name, cpuMicros(root) + root.descendants().mapToLong(Meter::cpuMicros).sum());
        });
    return micros;
  }

  /** Unlike {@link ProcessHandle.Info}, this counts children that have ended, such as vacuums. */
  private static long cpuMicros(ProcessHandle process) {
    var stat = read(process, "stat");
    if (stat.isEmpty()) return 0;
    var fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    // utime, stime, cutime and cstime
    return MICROS_PER_TICK * Arrays.stream(fields, 11, 15).mapToLong(Long::parseLong).sum();
  }

  private static String read(ProcessHandle process, String file) {
    try {
      return Files.readString(Path.of("/proc", Long.toString(process.pid()), file));
    } catch (IOException gone) {
      return "";
    }
  }

  private static LaunchException died(String name) {
    return new LaunchException("%s died.", name);
  }
}
