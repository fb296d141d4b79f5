package dev.holdfast.platform.security;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.input.InvalidField;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import dev.holdfast.platform.sql.Failure;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtDecoderInitializationException;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.stereotype.Component;

/** Turns an {@code Authorization} header into a {@link Caller}, or refuses it with 401. */
@Component
public class Tokens {
  private static final Logger log = LoggerFactory.getLogger(Tokens.class);
  private static final String BEARER = "Bearer ";
  private static final int CACHED_CHARACTERS = 8_000_000;

  private record Verified(Caller caller, Instant expiresAt) {}

  private final JwtDecoder decoder;
  private final Clock clock;

  // Verifying costs more than the rest of a request. The lifetime bounds how long a token outlives
  // a key that its issuer has withdrawn.
  private final Cache<String, Verified> verified =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_CHARACTERS)
          .weigher((String header, Verified token) -> header.length())
          .expireAfterWrite(Duration.ofMinutes(5))
          .build();

  Tokens(JwtSettings settings, Clock clock) {
    this.decoder = settings.decoder();
    this.clock = clock;
  }

  public Caller authenticate(@Nullable String header) {
    if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      throw unauthorized("Send a token in the header Authorization: Bearer.");
    }
    var token = verified.getIfPresent(header);
    if (token == null) {
      token = verify(header.substring(BEARER.length()).strip());
      verified.put(header, token);
    }
    if (!clock.instant().isBefore(token.expiresAt())) throw unauthorized("The token has expired.");
    return token.caller();
  }

  /** Whom a token speaks for by the keys as they are now, or nobody if it would get 401. */
  Optional<Caller> holderOf(String token) {
    try {
      return Optional.of(verify(token).caller());
    } catch (ProblemException refusal) {
      if (refusal.problem().status() != 401) throw refusal;
      return Optional.empty();
    }
  }

  private Verified verify(String token) {
    try {
      var jwt = decoder.decode(token);
      var subject = Check.text("sub", jwt.getSubject(), Limits.REFERENCE_LENGTH);
      return new Verified(
          new Caller(subject, scopes(jwt)), Check.present("exp", jwt.getExpiresAt()));
    } catch (BadJwtException | InvalidField invalid) {
      throw unauthorized("The token is not valid: " + invalid.getMessage());
    } catch (JwtException | JwtDecoderInitializationException outage) {
      log.warn("Cannot get the token issuer's keys: {}", Failure.describe(outage));
      throw Problem.of(503, "UNAVAILABLE", "The token's issuer did not answer.").toException();
    }
  }

  private static Set<Scope> scopes(Jwt jwt) {
    var words =
        jwt.getClaims().get("scope") instanceof String claim
            ? List.of(claim.split(" "))
            : List.of();
    return Stream.of(Scope.values())
        .filter(scope -> words.contains(scope.word()))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static ProblemException unauthorized(String detail) {
    return Problem.of(401, "UNAUTHORIZED", detail).toException();
  }
}
