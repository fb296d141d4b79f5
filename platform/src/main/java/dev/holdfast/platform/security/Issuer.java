package dev.holdfast.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import dev.holdfast.platform.sql.Failure;
import dev.holdfast.platform.startup.WrongSetting;
import java.net.URI;
import java.net.URL;
import java.net.URLEncoder;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.security.oauth2.core.OAuth2TokenValidator;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.SupplierJwtDecoder;
import org.springframework.util.MultiValueMap;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.UnknownContentTypeException;

/** An OpenID issuer: the keys that it signs with, and the tokens that it grants to a client. */
final class Issuer {
  private static final Logger log = LoggerFactory.getLogger(Issuer.class);
  private static final int TIME_LIMIT_MILLIS = 5_000;
  private static final Duration BETWEEN_KEY_FETCHES = Duration.ofSeconds(1);
  private static final Duration KEYS_OUTLAST_AN_OUTAGE = Duration.ofHours(1);

  record Grant(
      @JsonProperty("access_token") String token,
      @JsonProperty("expires_in") @Nullable Long seconds) {}

  private record Metadata(
      String issuer,
      @JsonProperty("jwks_uri") URL keys,
      @JsonProperty("token_endpoint") URI tokenEndpoint) {}

  private final String uri;
  private final RestClient http;
  private final SingletonSupplier<Metadata> metadata = SingletonSupplier.of(this::discover);

  Issuer(String uri) {
    this.uri = uri;
    var requests = new SimpleClientHttpRequestFactory();
    requests.setConnectTimeout(TIME_LIMIT_MILLIS);
    requests.setReadTimeout(TIME_LIMIT_MILLIS);
    this.http = RestClient.builder().requestFactory(requests).build();
  }

  /** An issuer that refuses stops the start. One that is down does not, and is asked again. */
  static void tryAtStart(Runnable call) {
    try {
      call.run();
    } catch (WrongSetting refusal) {
      throw refusal;
    } catch (RuntimeException outage) {
      log.warn("The token issuer does not answer yet: {}", Failure.describe(outage));
    }
  }

  JwtDecoder decoder(OAuth2TokenValidator<Jwt> validator) {
    var decoder =
        SingletonSupplier.<JwtDecoder>of(
            () -> {
              // Any asymmetric algorithm, since a rotation may change that too.
              var fresh =
                  NimbusJwtDecoder.withJwkSource(keys())
                      .jwsAlgorithms(all -> all.addAll(List.of(SignatureAlgorithm.values())))
                      .build();
              fresh.setJwtValidator(validator);
              return fresh;
            });
    tryAtStart(decoder::obtain);
    return new SupplierJwtDecoder(decoder::obtain);
  }

  /** The client credentials grant of RFC 6749. Some issuers need the audience; others ignore it. */
  Grant grant(String clientId, String clientSecret, Scope scope, String audience) {
    var form =
        Map.of("grant_type", "client_credentials", "scope", scope.word(), "audience", audience);
    try {
      return requireNonNull(
          http.post()
              .uri(metadata.obtain().tokenEndpoint())
              .headers(
                  headers ->
                      headers.setBasicAuth(
                          URLEncoder.encode(clientId, UTF_8),
                          URLEncoder.encode(clientSecret, UTF_8)))
              .body(MultiValueMap.fromSingleValue(form))
              .retrieve()
              .body(Grant.class));
    } catch (HttpClientErrorException.BadRequest
        | HttpClientErrorException.Unauthorized
        | HttpClientErrorException.Forbidden refusal) {
      throw new WrongSetting(
          ("Check HOLDFAST_JWT_CLIENT_ID and HOLDFAST_JWT_CLIENT_SECRET, and that the issuer grants"
                  + " that client the scope %s: it answered %d.")
              .formatted(scope.word(), refusal.getStatusCode().value()));
    }
  }

  /**
   * A token with an unknown key makes the source fetch the keys again, which is how a rotation is
   * noticed. Anyone can send such a token, so the fetches are rationed.
   */
  private JWKSource<SecurityContext> keys() {
    var source =
        JWKSourceBuilder.create(
                metadata.obtain().keys(),
                new DefaultResourceRetriever(TIME_LIMIT_MILLIS, TIME_LIMIT_MILLIS))
            .rateLimited(BETWEEN_KEY_FETCHES.toMillis())
            .outageTolerant(KEYS_OUTLAST_AN_OUTAGE.toMillis())
            .build();
    try {
      source.get(new JWKSelector(new JWKMatcher.Builder().build()), null);
    } catch (KeySourceException outage) {
      throw new IllegalStateException(outage);
    }
    return (selector, context) -> {
      try {
        return source.get(selector, context);
      } catch (RateLimitReachedException justFetched) {
        return List.<JWK>of();
      }
    };
  }

  private Metadata discover() {
    var location = URI.create(uri.replaceFirst("/$", "") + "/.well-known/openid-configuration");
    try {
      var found = requireNonNull(http.get().uri(location).retrieve().body(Metadata.class));
      WrongSetting.unless(
          uri.equals(found.issuer()),
          "Set HOLDFAST_JWT_ISSUER_URI to the issuer's own name, %s.".formatted(found.issuer()));
      return found;
    } catch (HttpClientErrorException.NotFound | UnknownContentTypeException nothingThere) {
      throw new WrongSetting(
          "Change HOLDFAST_JWT_ISSUER_URI: no issuer describes itself at %s.".formatted(location));
    } catch (ResourceAccessException failure) {
      if (!failure.contains(CertificateException.class)) throw failure;
      throw WrongSetting.because(
          "Let Java's trust store accept the certificate of HOLDFAST_JWT_ISSUER_URI",
          failure.getMostSpecificCause());
    }
  }
}
