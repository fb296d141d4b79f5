package dev.holdfast.platform.startup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.holdfast.probe.Probe;
import dev.holdfast.testing.TestServers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailedStartTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          holdfast.topics.partitions=many | Change HOLDFAST_TOPICS_PARTITIONS, whose value is not a valid int.
          holdfast.topics.prefix=my shop  | HOLDFAST_TOPICS_PREFIX may have up to 200 of the characters
          holdfast.relay.retention=1 hour | Change HOLDFAST_RELAY_RETENTION, whose value is not a valid Duration.
          spring.kafka.admin.properties.security.protocol=SASL_PLAINTEXT | Check SPRING_KAFKA_
          """)
  void theAdviceNamesWhatToChange(String setting, String advice) {
    assertThat(adviceOn(Probe.DATABASE, "--" + setting)).startsWith(advice);
  }

  @Test
  void aMissingVariableIsNamed() {
    assertThat(adviceOn(new TestServers.Database("", "", "")))
        .isEqualTo("Set SPRING_DATASOURCE_URL to jdbc:postgresql://host:port/database.");
  }

  @Test
  void aFaultThatNoSettingCausedKeepsItsStackTrace() {
    assertThat(new FailedStart().reportException(new IllegalStateException())).isFalse();
  }

  private static String adviceOn(TestServers.Database database, String... settings) {
    return FailedStart.adviceOn(catchThrowable(() -> Probe.launch(database, settings).close()));
  }
}
