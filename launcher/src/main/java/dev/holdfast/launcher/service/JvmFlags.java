package dev.holdfast.launcher.service;

import dev.holdfast.launcher.process.JvmTuning;
import java.util.List;
import java.util.regex.Pattern;

/** The flags of a service's JVM, chosen for throughput on few cores. */
public final class JvmFlags {
  public static final String VARIABLE = "HOLDFAST_JAVA_OPTS";

  private static final Pattern COLLECTOR =
      Pattern.compile("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC");

  private JvmFlags() {}

  /** The defaults, then the user's flags, which win because the JVM takes the last of a kind. */
  static List<String> with(String userFlags) {
    var flags = JvmTuning.flags();
    flags.add("-Xmx512m");
    // Or a small heap would be collected many times a second in the first moments of a drop.
    flags.add("-XX:NewSize=80m");
    // Room for all of a service's classes, or loading them sets off several full collections.
    flags.add("-XX:MetaspaceSize=192m");
    // Collectors are the exception: given two, the JVM refuses to start.
    if (!COLLECTOR.matcher(userFlags).find()) flags.add("-XX:+UseSerialGC");
    if (!userFlags.isBlank()) flags.addAll(List.of(userFlags.strip().split("\\s+")));
    return flags;
  }
}
