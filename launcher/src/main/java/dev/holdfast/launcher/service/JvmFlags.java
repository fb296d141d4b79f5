package dev.holdfast.launcher.service;

import java.util.ArrayList;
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
    var flags = new ArrayList<String>();
    flags.add("-Xmx512m");
    // Room for all of a service's classes, or loading them sets off several full collections.
    flags.add("-XX:MetaspaceSize=192m");
    flags.add("-XX:+ExitOnOutOfMemoryError");
    // Collectors are the exception: given two, the JVM refuses to start.
    if (!COLLECTOR.matcher(userFlags).find()) flags.add("-XX:+UseParallelGC");
    if (!userFlags.isBlank()) flags.addAll(List.of(userFlags.strip().split("\\s+")));
    return flags;
  }
}
