package dev.holdfast.order.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaitingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                                      | 10
          wait=3                      | 3
          Wait = "3"                  | 3
          wait=0                      | 0
          wait=99999999999999999999   | 30
          respond-async               | 0
          respond-async, wait=5       | 5
          return=minimal, wait=7; x=y | 7
          wait=soon                   | 10
          wait=-1                     | 10
          await=1                     | 10
          """)
  void preferSaysHowLongACallWaits(String prefer, long seconds) {
    assertThat(Waiting.patience(prefer)).hasSeconds(seconds);
  }
}
