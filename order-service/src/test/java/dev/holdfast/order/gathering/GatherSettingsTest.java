package dev.holdfast.order.gathering;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.platform.startup.WrongSetting;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GatherSettingsTest {
  @ParameterizedTest
  @ValueSource(ints = {99, 30_001})
  void aBudgetOutOfRangeStopsTheStartWithOneSentence(int millis) {
    assertThatThrownBy(() -> new GatherSettings(Duration.ofMillis(millis)))
        .isInstanceOf(WrongSetting.class)
        .hasMessage("HOLDFAST_GATHER_BUDGET must be from 100ms to 30s.");
  }
}
