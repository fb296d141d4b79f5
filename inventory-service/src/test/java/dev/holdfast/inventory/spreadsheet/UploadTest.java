package dev.holdfast.inventory.spreadsheet;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class UploadTest {
  @Test
  void aSlowLineMayTakeLongButATrickleMayNot() {
    assertThatNoException().isThrownBy(() -> Upload.refuseIfTooSlow(1, Duration.ofSeconds(10)));
    assertThatNoException()
        .isThrownBy(() -> Upload.refuseIfTooSlow(100_000_000, Duration.ofHours(1)));
    assertThatThrownBy(() -> Upload.refuseIfTooSlow(1000, Duration.ofSeconds(11)))
        .hasMessageContaining("20 KB a second");
  }
}
