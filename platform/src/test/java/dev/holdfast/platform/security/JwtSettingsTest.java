package dev.holdfast.platform.security;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.platform.startup.WrongSetting;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JwtSettingsTest {
  @ParameterizedTest
  @CsvSource({
    "'', '', '', '', HOLDFAST_JWT_SECRET",
    "'', '', too short, '', 32 bytes",
    "https://issuer.example, '', '', '', HOLDFAST_JWT_AUDIENCE",
    "issuer.example, shop, '', '', must be a URL",
    "https://issuer.example, shop, a secret that is long enough for HS256, '', either",
    "https://issuer.example, shop, '', orders, HOLDFAST_JWT_CLIENT_SECRET",
    "'', '', a secret that is long enough for HS256, orders, needs HOLDFAST_JWT_ISSUER_URI"
  })
  void aServiceDoesNotStartWithoutOneSoundWayToVerify(
      String issuer, String audience, String secret, String client, String complaint) {
    assertThatThrownBy(() -> new JwtSettings(issuer, audience, secret, client, ""))
        .isInstanceOf(WrongSetting.class)
        .hasMessageContaining(complaint);
  }
}
