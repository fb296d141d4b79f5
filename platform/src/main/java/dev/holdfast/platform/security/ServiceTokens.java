package dev.holdfast.platform.security;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.security.oauth2.jose.jws.MacAlgorithm;
import org.springframework.security.oauth2.jwt.JwsHeader;
import org.springframework.security.oauth2.jwt.JwtClaimsSet;
import org.springframework.security.oauth2.jwt.JwtEncoderParameters;
import org.springframework.security.oauth2.jwt.NimbusJwtEncoder;
import org.springframework.stereotype.Component;

/** The token with which this service reads from the others. It has the scope {@code monitor}. */
@Component
public class ServiceTokens {
  private static final Duration LIFETIME = Duration.ofMinutes(10);

  private record Token(String value, Instant renewAt) {}

  private final JwtSettings settings;
  private final @Nullable IssuedToken issued;
  private final String service;
  private final Clock clock;
  private volatile @Nullable Token current;

  ServiceTokens(
      JwtSettings settings,
      @Nullable IssuedToken issued,
      @Value("${spring.application.name}") String service,
      Clock clock) {
    this.settings = settings;
    this.issued = issued;
    this.service = service;
    this.clock = clock;
  }

  /** False if only an issuer can sign tokens, and this service has no account there. */
  public boolean areAvailable() {
    return issued != null || !settings.secret().isEmpty();
  }

  public String get() {
    if (issued != null) return issued.get();
    var token = current;
    if (token == null || clock.instant().isAfter(token.renewAt())) current = token = sign();
    return token.value();
  }

  private Token sign() {
    var now = clock.instant();
    var claims =
        JwtClaimsSet.builder()
            .subject(service)
            .claim("scope", Scope.MONITOR.word())
            .expiresAt(now.plus(LIFETIME));
    if (!settings.audience().isEmpty()) claims.audience(List.of(settings.audience()));
    var jwt =
        NimbusJwtEncoder.withSecretKey(settings.secretKey())
            .build()
            .encode(
                JwtEncoderParameters.from(
                    JwsHeader.with(MacAlgorithm.HS256).build(), claims.build()));
    return new Token(jwt.getTokenValue(), now.plus(LIFETIME.dividedBy(2)));
  }
}
