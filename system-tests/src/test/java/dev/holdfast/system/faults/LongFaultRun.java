package dev.holdfast.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Its name keeps it out of the build. {@code docs/fault-suite.md} has the command that runs it. */
class LongFaultRun {
  @Test
  void thePromisesHoldThroughHundredsOfFaults() throws Exception {
    try (var run = new FaultRun(Plan.LONG.asConfigured())) {
      assertThat(run.run().examples()).isEmpty();
    }
  }
}
