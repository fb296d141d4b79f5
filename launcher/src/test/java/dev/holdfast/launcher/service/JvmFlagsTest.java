package dev.holdfast.launcher.service;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JvmFlagsTest {
  @Test
  void theUsersFlagsComeLastSoThatTheyWin() {
    assertThat(JvmFlags.with(" -Xmx1g\t-XX:+UseGCOverheadLimit "))
        .contains("-Xmx512m", "-XX:+UseSerialGC")
        .endsWith("-Xmx1g", "-XX:+UseGCOverheadLimit");
  }

  @Test
  void theUsersCollectorReplacesTheDefault() {
    assertThat(JvmFlags.with("-XX:+UseG1GC")).doesNotContain("-XX:+UseSerialGC");
  }
}
