package dev.holdfast.system.orders;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.line;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Crowd;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OversellTest {
  @ParameterizedTest
  @CsvSource({"5, 100", "1, 20"})
  void moreBuyersThanUnitsGetExactlyTheUnits(int units, int buyers) {
    var sku = product(1000, units);

    var answers = Crowd.of(buyers, n -> place("buyer-" + n, basket(sku, 1)));

    assertThat(Crowd.tally(answers))
        .isEqualTo(Map.of("201", units, "409 INSUFFICIENT_STOCK", buyers - units));
    assertStock(sku, units, units);
  }

  @Test
  void linesOfOneSkuAreCheckedTogether() {
    var sku = product(1000, 3);

    var refusal =
        place("ada", Map.of("lines", List.of(line(sku, 2), line(sku, 2))))
            .expect(409, "INSUFFICIENT_STOCK");

    assertThat(refusal.text("/sku")).isEqualTo(sku);
    assertStock(sku, 3, 0);
  }

  @Test
  void anOrderIsAllOrNothingAndAnUnknownProductIsToldFromAScarceOne() {
    var ample = product(1000, 10);
    var scarce = product(1000, 0);

    var tooFew =
        place("ada", Map.of("lines", List.of(line(ample, 1), line(scarce, 1))))
            .expect(409, "INSUFFICIENT_STOCK");
    var unknown =
        place("ada", Map.of("lines", List.of(line(ample, 1), line("NOWHERE", 1))))
            .expect(409, "PRODUCT_NOT_FOUND");

    assertThat(List.of(tooFew.text("/sku"), unknown.text("/sku")))
        .containsExactly(scarce, "NOWHERE");
    assertStock(ample, 10, 0);
  }

  @Test
  void ordersThatNameProductsInOppositeOrderAllFinish() {
    var lines =
        List.of(line(product(100, 200), 1), line(product(200, 200), 1), line(product(300, 200), 1));

    var answers =
        Crowd.of(
            200, n -> place("buyer-" + n, Map.of("lines", n % 2 == 0 ? lines : lines.reversed())));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 200));
    lines.forEach(line -> assertStock((String) line.get("sku"), 200, 200));
  }
}
