package dev.holdfast.platform.security;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JwtSettingsTest {
  @ParameterizedTest
  @CsvSource({
    "'', '', '', HOLDFAST_JWT_SECRET",
    "'', '', too short, 32 bytes",
    "https://issuer.example, '', '', HOLDFAST_JWT_AUDIENCE",
    "https://issuer.example, shop, a secret that is long enough for HS256, either"
  })
  void aServiceDoesNotStartWithoutOneSoundWayToVerify(
      String issuer, String audience, String secret, String complaint) {
    assertThatThrownBy(new JwtSettings(issuer, audience, secret)::decoder)
        .hasMessageContaining(complaint);
  }
}
