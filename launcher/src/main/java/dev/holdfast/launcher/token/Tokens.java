package dev.holdfast.launcher.token;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.folder.DataFolder;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;

/** Signs the tokens that a local stack accepts. */
public final class Tokens {
  public static final String SECRET_VARIABLE = "HOLDFAST_JWT_SECRET";

  static final int DEFAULT_LIFETIME_SECONDS = 24 * 60 * 60;
  private static final int SHORTEST_SECRET = 32;
  private static final String SECRET_NAME = "jwt";

  private final String secret;

  public Tokens(String secret) {
    if (secret.getBytes(UTF_8).length < SHORTEST_SECRET) {
      throw new LaunchException(
          "%s must be at least %d bytes long; unset it to get a random one.",
          SECRET_VARIABLE, SHORTEST_SECRET);
    }
    this.secret = secret;
  }

  /** Signs with the caller's secret if there is one, else with the folder's. */
  public static Tokens of(DataFolder folder) throws IOException {
    return new Tokens(givenSecret().isEmpty() ? folder.secrets().get(SECRET_NAME) : givenSecret());
  }

  /** For calling a stack that runs, which a secret made just now could never do. */
  public static Tokens ofExisting(DataFolder folder) throws IOException {
    if (givenSecret().isEmpty() && !folder.hasSecret(SECRET_NAME)) {
      throw new LaunchException(
          "No Holdfast has run in %s; start one with ./holdfast up, or name its --data-dir.",
          folder.root());
    }
    return of(folder);
  }

  private static String givenSecret() {
    return System.getenv().getOrDefault(SECRET_VARIABLE, "");
  }

  public String secret() {
    return secret;
  }

  /** A token that lasts a day. */
  public String issue(String subject, String... scopes) {
    return issue(subject, List.of(scopes), Duration.ofSeconds(DEFAULT_LIFETIME_SECONDS));
  }

  public String issue(String subject, List<String> scopes, Duration lifetime) {
    var now = Instant.now();
    var claims =
        new JWTClaimsSet.Builder()
            .subject(subject)
            .issueTime(Date.from(now))
            .expirationTime(Date.from(now.plus(lifetime)));
    if (!scopes.isEmpty()) claims.claim("scope", String.join(" ", scopes));
    var header = new JWSHeader.Builder(JWSAlgorithm.HS256).type(JOSEObjectType.JWT).build();
    var token = new SignedJWT(header, claims.build());
    try {
      token.sign(new MACSigner(secret.getBytes(UTF_8)));
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
    return token.serialize();
  }
}
