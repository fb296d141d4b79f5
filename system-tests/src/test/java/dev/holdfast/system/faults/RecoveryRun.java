package dev.holdfast.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Its name keeps it out of the build. {@code docs/fault-suite.md} has the command that runs it. */
class RecoveryRun {
  @Test
  void ordersFlowAgainAfterEachKindOfKill() throws Exception {
    try (var run = new FaultRun(Plan.RECOVERY.asConfigured())) {
      assertThat(run.run().examples()).isEmpty();
    }
  }
}
