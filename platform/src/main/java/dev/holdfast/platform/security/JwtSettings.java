package dev.holdfast.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.platform.startup.WrongSetting;
import java.util.ArrayList;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;

/**
 * How tokens are verified: by an OpenID issuer's keys, or by a shared secret.
 *
 * @param clientId with {@code clientSecret}, this service's own account at the issuer
 */
@ConfigurationProperties("holdfast.jwt")
record JwtSettings(
    @DefaultValue("") String issuerUri,
    @DefaultValue("") String audience,
    @DefaultValue("") String secret,
    @DefaultValue("") String clientId,
    @DefaultValue("") String clientSecret) {
  private static final int SHORTEST_SECRET = 32;

  JwtSettings {
    WrongSetting.unless(
        issuerUri.isEmpty() != secret.isEmpty(),
        "Set either HOLDFAST_JWT_SECRET, or HOLDFAST_JWT_ISSUER_URI and HOLDFAST_JWT_AUDIENCE.");
    if (issuerUri.isEmpty()) {
      WrongSetting.unless(
          secret.getBytes(UTF_8).length >= SHORTEST_SECRET,
          "HOLDFAST_JWT_SECRET must have at least 32 bytes.");
      WrongSetting.unless(
          clientId.isEmpty(),
          "HOLDFAST_JWT_CLIENT_ID needs HOLDFAST_JWT_ISSUER_URI, not a secret.");
    } else {
      WrongSetting.unless(
          issuerUri.matches("https?://[^\\s?#{}]+"),
          "HOLDFAST_JWT_ISSUER_URI must be a URL, such as https://id.example/realms/shop.");
      WrongSetting.unless(
          !audience.isEmpty(), "HOLDFAST_JWT_ISSUER_URI needs HOLDFAST_JWT_AUDIENCE too.");
    }
    WrongSetting.unless(
        clientId.isEmpty() == clientSecret.isEmpty(),
        "Set both HOLDFAST_JWT_CLIENT_ID and HOLDFAST_JWT_CLIENT_SECRET, or neither.");
  }

  JwtDecoder decoder() {
    if (secret.isEmpty()) return new Issuer(issuerUri).decoder(validator());
    var decoder = NimbusJwtDecoder.withSecretKey(secretKey()).build();
    decoder.setJwtValidator(validator());
    return decoder;
  }

  SecretKey secretKey() {
    return new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256");
  }

  private OAuth2TokenValidator<Jwt> validator() {
    var all = new ArrayList<OAuth2TokenValidator<Jwt>>();
    all.add(new JwtTimestampValidator());
    if (!issuerUri.isEmpty()) all.add(new JwtIssuerValidator(issuerUri));
    if (!audience.isEmpty()) all.add(new JwtAudienceValidator(audience));
    return new DelegatingOAuth2TokenValidator<>(all);
  }

  /** Leaves the secrets out. */
  @Override
  public String toString() {
    return "JwtSettings[issuerUri=" + issuerUri + ", audience=" + audience + "]";
  }
}
