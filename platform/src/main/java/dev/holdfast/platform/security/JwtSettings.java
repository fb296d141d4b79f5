package dev.holdfast.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.SupplierJwtDecoder;

/** How tokens are verified: by an OpenID issuer's keys, or by a shared secret. */
@ConfigurationProperties("holdfast.jwt")
record JwtSettings(
    @DefaultValue("") String issuerUri,
    @DefaultValue("") String audience,
    @DefaultValue("") String secret) {
  private static final int SHORTEST_SECRET = 32;

  JwtDecoder decoder() {
    if (issuerUri.isEmpty() == secret.isEmpty()) {
      throw new IllegalStateException(
          "Set either HOLDFAST_JWT_SECRET, or HOLDFAST_JWT_ISSUER_URI and HOLDFAST_JWT_AUDIENCE.");
    }
    return secret.isEmpty() ? issuerDecoder() : secretDecoder();
  }

  SecretKey secretKey() {
    var key = secret.getBytes(UTF_8);
    if (key.length < SHORTEST_SECRET) {
      throw new IllegalStateException("HOLDFAST_JWT_SECRET must have at least 32 bytes.");
    }
    return new SecretKeySpec(key, "HmacSHA256");
  }

  private JwtDecoder secretDecoder() {
    var decoder = NimbusJwtDecoder.withSecretKey(secretKey()).build();
    decoder.setJwtValidator(
        audience.isEmpty()
            ? new JwtTimestampValidator()
            : new DelegatingOAuth2TokenValidator<>(
                new JwtTimestampValidator(), new JwtAudienceValidator(audience)));
    return decoder;
  }

  /** Asks the issuer for its keys at the first request, so that a start never depends on it. */
  private JwtDecoder issuerDecoder() {
    if (audience.isEmpty()) {
      throw new IllegalStateException("HOLDFAST_JWT_ISSUER_URI needs HOLDFAST_JWT_AUDIENCE too.");
    }
    return new SupplierJwtDecoder(
        () -> {
          var decoder = NimbusJwtDecoder.withIssuerLocation(issuerUri).build();
          decoder.setJwtValidator(
              new DelegatingOAuth2TokenValidator<>(
                  new JwtTimestampValidator(),
                  new JwtIssuerValidator(issuerUri),
                  new JwtAudienceValidator(audience)));
          return decoder;
        });
  }

  /** Leaves the secret out. */
  @Override
  public String toString() {
    return "JwtSettings[issuerUri=" + issuerUri + ", audience=" + audience + "]";
  }
}
