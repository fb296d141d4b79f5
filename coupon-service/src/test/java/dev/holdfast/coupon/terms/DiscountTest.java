package dev.holdfast.coupon.terms;

import static dev.holdfast.coupon.Examples.line;
import static dev.holdfast.coupon.Examples.terms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.PricedItem;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiscountTest {
  @Test
  void theCentsLeftOverGoToTheEarlierLines() {
    assertThat(discounts("{'amountOff': 500}", line("A", 1200), line("B", 1200), line("C", 1200)))
        .containsExactly(167L, 167L, 166L);
  }

  @Test
  void aLargerRemainderBeatsAnEarlierLine() {
    assertThat(discounts("{'amountOff': 100}", line("A", 100), line("B", 200)))
        .containsExactly(33L, 67L);
  }

  @Test
  void halfACentRoundsUp() {
    assertThat(discounts("{'percentOff': 10}", line("A", 25))).containsExactly(3L);
    assertThat(discounts("{'percentOff': 9.99}", line("A", 25))).containsExactly(2L);
  }

  @Test
  void aPercentageIsRoundedOnceAndNotForEachLine() {
    assertThat(discounts("{'percentOff': 10}", line("A", 5), line("B", 5), line("C", 5)))
        .containsExactly(1L, 1L, 0L);
  }

  @Test
  void theCapBindsAPercentageAndAnAmount() {
    assertThat(discounts("{'percentOff': 50, 'maxDiscount': 300}", line("A", 1000)))
        .containsExactly(300L);
    assertThat(discounts("{'amountOff': 500, 'maxDiscount': 300}", line("A", 1000)))
        .containsExactly(300L);
  }

  @Test
  void anAmountStopsAtTheEligibleLinesSum() {
    assertThat(discounts("{'amountOff': 500, 'skus': ['B']}", line("A", 9000), line("B", 200)))
        .containsExactly(0L, 200L);
  }

  @Test
  void aLineIsEligibleByItsSkuOrByItsBrand() {
    assertThat(
            discounts(
                "{'percentOff': 10, 'skus': ['A'], 'brands': ['Acme']}",
                line("A", "Other", 100),
                line("B", "Acme", 200),
                line("C", "Other", 300),
                line("D", 400)))
        .containsExactly(10L, 20L, 0L, 0L);
  }

  @Test
  void nothingComesOffWhatIsFree() {
    assertThat(discounts("{'amountOff': 500}", line("A", 0), line("B", 0))).containsExactly(0L, 0L);
  }

  @Test
  void theLargestSubtotalIsStillExact() {
    assertThat(discounts("{'percentOff': 99.99}", line("A", Limits.TOTAL - 1), line("B", 1)))
        .containsExactly(9_006_298_534_815_516L, 1L);
  }

  private static List<Long> discounts(String terms, PricedItem... lines) {
    return Discount.byLine(terms(terms), List.of(lines));
  }
}
