package dev.holdfast.benchmarks.workload;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.benchmarks.load.Run;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShelfTest {
  private final Shelf tenUnits = new Shelf("mug", 1, 10);

  @Test
  void aRequestThatWasCutOffMayTakeItsUnitsDuringALaterRun() {
    tenUnits.verify(run(5, Map.of(201, 4L)), 1, 4);

    assertThatNoException().isThrownBy(() -> tenUnits.verify(run(2, Map.of(201, 2L)), 1, 7));
  }

  @Test
  void anOversaleIsCaught() {
    assertThatThrownBy(() -> tenUnits.verify(run(11, Map.of(201, 11L)), 1, 11))
        .hasMessageContaining("11 units are reserved of 10");
  }

  @Test
  void aPromiseWithoutItsUnitIsCaught() {
    assertThatThrownBy(() -> tenUnits.verify(run(4, Map.of(201, 4L)), 1, 3))
        .hasMessageContaining("3 units are reserved, but the answers promised 4");
  }

  @Test
  void aUnitHeldForACallerWhoWasTurnedAwayIsCaught() {
    assertThatThrownBy(() -> tenUnits.verify(run(5, Map.of(201, 4L, 503, 1L)), 1, 5))
        .hasMessageContaining("5 units are reserved, but the answers promised 4");
  }

  @Test
  void aRefusalWhileThereIsStockIsCaught() {
    assertThatThrownBy(() -> tenUnits.verify(run(10, Map.of(201, 9L, 409, 1L)), 1, 9))
        .hasMessageContaining("refused while there was stock");
  }

  private static Run run(long sent, Map<Integer, Long> statuses) {
    return new Run(1_000_000, sent, statuses.get(201), statuses, 0, 0, 0, 0, Map.of());
  }
}
