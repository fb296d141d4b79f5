package dev.holdfast.benchmarks.peers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Instant;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.server.resource.InvalidBearerTokenException;
import org.springframework.security.oauth2.server.resource.authentication.JwtAuthenticationProvider;
import org.springframework.security.oauth2.server.resource.authentication.JwtAuthenticationToken;
import org.springframework.security.web.SecurityFilterChain;

@Configuration(proxyBeanMethods = false)
class Security {
  @Bean
  SecurityFilterChain filters(HttpSecurity http, AuthenticationManager tokens) {
    return http.csrf(csrf -> csrf.disable())
        .logout(logout -> logout.disable())
        .requestCache(cache -> cache.disable())
        .sessionManagement(sessions -> sessions.disable())
        .authorizeHttpRequests(
            requests ->
                requests
                    .requestMatchers(HttpMethod.PUT)
                    .hasAuthority("SCOPE_admin")
                    .anyRequest()
                    .authenticated())
        .oauth2ResourceServer(server -> server.authenticationManagerResolver(request -> tokens))
        .build();
  }

  /** Checks a token's signature once, and its expiry on every request. */
  @Bean
  AuthenticationManager tokens(@Value("${HOLDFAST_JWT_SECRET}") String secret) {
    var key = secret.getBytes(UTF_8);
    if (key.length < 32)
      throw new IllegalArgumentException("HOLDFAST_JWT_SECRET needs at least 32 bytes");
    var verifier =
        new JwtAuthenticationProvider(
            NimbusJwtDecoder.withSecretKey(new SecretKeySpec(key, "HmacSHA256")).build());
    Cache<Object, JwtAuthenticationToken> verified =
        Caffeine.newBuilder().maximumSize(100_000).build();
    return bearer -> {
      var user =
          verified.get(
              requireNonNull(bearer.getCredentials()),
              token -> (JwtAuthenticationToken) verifier.authenticate(bearer));
      var expiry = user.getToken().getExpiresAt();
      if (user.getName() == null || expiry == null || expiry.isBefore(Instant.now())) {
        throw new InvalidBearerTokenException(
            "The token needs a subject and an expiry in the future");
      }
      return user;
    };
  }
}
