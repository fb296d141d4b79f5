package dev.holdfast.platform.security;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.platform.Worker;
import dev.holdfast.platform.startup.WrongSetting;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;

/**
 * This service's own token from the issuer. It is renewed in the background, half way through its
 * life or when its key is withdrawn. So no request waits for the issuer, and while that is down the
 * last token serves until it expires.
 */
@Component
@ConditionalOnProperty("holdfast.jwt.client-id")
class IssuedToken extends Worker {
  private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(1);
  private static final long ASSUMED_LIFE_SECONDS = 120;

  private record Token(String value, Instant renewAt) {}

  private final JwtSettings settings;
  private final Tokens tokens;
  private final Clock clock;
  private final Issuer issuer;
  private volatile @Nullable Token current;

  IssuedToken(JwtSettings settings, Tokens tokens, Clock clock) {
    super("service-token");
    WrongSetting.unless(!settings.clientId().isEmpty(), "Fill in or unset HOLDFAST_JWT_CLIENT_ID.");
    this.settings = settings;
    this.tokens = tokens;
    this.clock = clock;
    this.issuer = new Issuer(settings.issuerUri());
    Issuer.tryAtStart(this::renew);
  }

  String get() {
    var token = current;
    if (token == null) throw new IllegalStateException("The issuer has granted no token yet");
    return token.value();
  }

  @Override
  protected void work() throws InterruptedException {
    Thread.sleep(BETWEEN_CHECKS);
    var token = current;
    if (token == null
        || clock.instant().isAfter(token.renewAt())
        || tokens.holderOf(token.value()).isEmpty()) {
      renew();
    }
  }

  /** What this service would refuse, the others would too. */
  private void renew() {
    var grant =
        issuer.grant(
            settings.clientId(), settings.clientSecret(), Scope.MONITOR, settings.audience());
    var holder = tokens.holderOf(grant.token());
    WrongSetting.unless(
        holder.isPresent(),
        "Let the issuer give HOLDFAST_JWT_CLIENT_ID a JWT with sub, exp and the audience %s."
            .formatted(settings.audience()));
    WrongSetting.unless(
        holder.orElseThrow().hasAny(Scope.MONITOR),
        "Let the issuer put monitor in the scope claim of HOLDFAST_JWT_CLIENT_ID's tokens.");
    long life = requireNonNullElse(grant.seconds(), ASSUMED_LIFE_SECONDS);
    current = new Token(grant.token(), clock.instant().plusSeconds(life / 2));
  }
}
