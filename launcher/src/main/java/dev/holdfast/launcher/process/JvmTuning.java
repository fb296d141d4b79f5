package dev.holdfast.launcher.process;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What suits every busy JVM of a stack, which shares a few cores among four of them. */
public final class JvmTuning {
  private JvmTuning() {}

  public static List<String> flags() {
    var flags = new ArrayList<String>();
    flags.add("-XX:+ExitOnOutOfMemoryError");
    // Less inlining, so that the compilers leave more of the first minute to the orders.
    flags.add("-XX:InlineSmallCode=1000");
    flags.add("-XX:FreqInlineSize=120");
    // Code that runs once a batch would take minutes to reach the optimising compiler.
    flags.add("-XX:Tier4InvocationThreshold=600");
    flags.add("-XX:Tier4MinInvocationThreshold=150");
    flags.add("-XX:Tier4CompileThreshold=3000");
    // Up to 128 MB, any compiled call on Arm is a direct branch.
    flags.add("-XX:ReservedCodeCacheSize=120m");
    if (Files.exists(Path.of("/sys/kernel/mm/transparent_hugepage"))) {
      flags.add("-XX:+UseTransparentHugePages");
    }
    return flags;
  }
}
