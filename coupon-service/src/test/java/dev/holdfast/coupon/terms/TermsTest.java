package dev.holdfast.coupon.terms;

import static dev.holdfast.contracts.Rejection.COUPON_EXPIRED;
import static dev.holdfast.contracts.Rejection.COUPON_MINIMUM_NOT_MET;
import static dev.holdfast.contracts.Rejection.COUPON_NOT_APPLICABLE;
import static dev.holdfast.contracts.Rejection.COUPON_NOT_STARTED;
import static dev.holdfast.coupon.Examples.NOON;
import static dev.holdfast.coupon.Examples.TEN;
import static dev.holdfast.coupon.Examples.TENTH_OFF_FROM_TEN_TO_NOON;
import static dev.holdfast.coupon.Examples.line;
import static dev.holdfast.coupon.Examples.terms;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TermsTest {
  @Test
  void aWindowIncludesItsStartAndExcludesItsEnd() {
    var terms = TENTH_OFF_FROM_TEN_TO_NOON;

    assertThat(terms.refusalAt(TEN.minusNanos(1))).contains(COUPON_NOT_STARTED);
    assertThat(terms.refusalAt(TEN)).isEmpty();
    assertThat(terms.refusalAt(NOON.minusNanos(1))).isEmpty();
    assertThat(terms.refusalAt(NOON)).contains(COUPON_EXPIRED);
  }

  @Test
  void theMinimumIsHeldAgainstTheWholeSubtotal() {
    var terms = terms("{'percentOff': 10, 'minOrderAmount': 1000, 'skus': ['A']}");

    assertThat(terms.refusalOf("EUR", List.of(line("A", 1), line("B", 999)))).isEmpty();
    assertThat(terms.refusalOf("EUR", List.of(line("A", 1), line("B", 998))))
        .contains(COUPON_MINIMUM_NOT_MET);
  }

  @Test
  void aMinimumInAnotherCurrencyIsNeverCompared() {
    var terms = terms("{'percentOff': 10, 'currency': 'JPY', 'minOrderAmount': 1000}");

    assertThat(terms.refusalOf("EUR", List.of(line("A", 1)))).contains(COUPON_NOT_APPLICABLE);
  }

  @Test
  void aPercentageWithoutACurrencyFitsAny() {
    assertThat(terms("{'percentOff': 10}").refusalOf("KWD", List.of(line("A", 1)))).isEmpty();
  }

  @Test
  void aScopeThatCoversNoLineDoesNotApply() {
    var terms = terms("{'percentOff': 10, 'skus': ['A'], 'brands': ['Acme']}");

    assertThat(terms.refusalOf("EUR", List.of(line("a", "acme", 100), line("B", 100))))
        .contains(COUPON_NOT_APPLICABLE);
  }
}
