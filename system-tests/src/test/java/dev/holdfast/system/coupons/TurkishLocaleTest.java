package dev.holdfast.system.coupons;

import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.coupons.Coupons.ADMIN;
import static dev.holdfast.system.coupons.Coupons.claim;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** In Turkish the upper case of i is İ, so the default locale would turn winter into WİNTER. */
class TurkishLocaleTest {
  @BeforeAll
  static void runInTurkish() {
    restartWith(Map.of("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR"));
  }

  @AfterAll
  static void runAsBefore() {
    restartWith(Map.of());
  }

  @Test
  void aCodeMatchesInAnyLetterCase() {
    ADMIN.post("/coupons", Map.of("code", "WINTER", "percentOff", 10)).expect(201);

    var order = place("ada", basket(product(4000, 1), 1, "couponCode", "winter")).expect(201);

    assertThat(order.number("/discount")).isEqualTo(400);
    assertThat(claim("bob", "winter").expect(201).text("/code")).isEqualTo("WINTER");
  }

  private static void restartWith(Map<String, String> environment) {
    Stream.of(Service.ORDER, Service.COUPON)
        .parallel()
        .forEach(service -> STACK.restart(service, environment));
  }
}
