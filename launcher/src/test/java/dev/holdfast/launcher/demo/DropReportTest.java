package dev.holdfast.launcher.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.demo.Tally.Told;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DropReportTest {
  @Test
  void theAnswersMustAgreeWithTheServices() {
    assertThat(discrepancies(500, 500)).isEmpty();
    assertThat(discrepancies(500, 499))
        .containsExactly("Units reserved in inventory: 499, not 500.");
  }

  @Test
  void sellingOneTooManyFailsEvenIfTheServicesAgree() {
    assertThat(discrepancies(501, 501)).containsExactly("Units sold: 501, not 500.");
  }

  private static List<String> discrepancies(int paid, int reserved) {
    var tally = new Tally();
    Map.of(Told.HELD, paid, Told.PAID, paid, Told.SOLD_OUT, 5000 - paid, Told.COUPON_CLAIMED, 100)
        .forEach(
            (answer, times) -> {
              for (int i = 0; i < times; i++) tally.add(answer);
            });
    var books = new Sale.Books(new Sale.Stock(500, reserved, 0), paid, 100, 0);
    return new DropReport(tally, books).discrepancies();
  }
}
