package dev.holdfast.platform.security;

import static dev.holdfast.testing.Eventually.eventually;
import static dev.holdfast.testing.LocalIssuer.AUDIENCE;
import static dev.holdfast.testing.LocalIssuer.CLIENT_ID;
import static dev.holdfast.testing.LocalIssuer.CLIENT_SECRET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.launcher.folder.Secrets;
import dev.holdfast.platform.problem.ProblemException;
import dev.holdfast.platform.startup.WrongSetting;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.LocalIssuer;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class IssuerTest {
  @AutoClose private final LocalIssuer issuer;

  IssuerTest() throws IOException {
    issuer = LocalIssuer.http();
  }

  @Test
  void onlyTheIssuersOwnTokensForThisAudienceGetIn() throws IOException {
    var tokens = tokens(issuer.uri());

    assertThat(tokens.authenticate("Bearer " + issuer.token("ann", "openid warehouse")))
        .isEqualTo(new Caller("ann", Set.of(Scope.WAREHOUSE)));
    assertThat(status(tokens, issuer.token("ann", "", Map.of("aud", "mail")))).isEqualTo(401);
    assertThat(status(tokens, issuer.token("ann", "", Map.of("iss", "other")))).isEqualTo(401);
    assertThat(status(tokens, issuer.token("ann", "", Map.of("exp", 1)))).isEqualTo(401);
    try (var stranger = LocalIssuer.http()) {
      var forged = stranger.token("ann", "admin", Map.of("iss", issuer.uri()));
      assertThat(status(tokens, forged)).isEqualTo(401);
    }
    var claims = Map.<String, Object>of("iss", issuer.uri(), "aud", AUDIENCE, "sub", "ann");
    assertThat(status(tokens, Probe.token(Secrets.random(), claims))).isEqualTo(401);
  }

  @Test
  void aNewKeyIsPickedUpWhateverItsAlgorithmAndTheWithdrawnOneIsDropped() {
    var tokens = tokens(issuer.uri());
    var ofTheOldKey = issuer.token("ann", "");

    issuer.rotate();

    assertThat(status(tokens, issuer.token("bob", ""))).isEqualTo(200);
    assertThat(status(tokens, ofTheOldKey)).isEqualTo(401);
  }

  @Test
  void tokensWithAnUnknownKeyDoNotFloodTheIssuer() {
    var unknown = issuer.token("ann", "");
    issuer.rotate();
    var start = Instant.now();
    var tokens = tokens(issuer.uri());

    for (int i = 0; i < 500; i++) assertThat(status(tokens, unknown)).isEqualTo(401);

    long seconds = Duration.between(start, Instant.now()).toSeconds() + 1;
    assertThat((long) issuer.keyFetches.get()).isLessThanOrEqualTo(2 * seconds + 2);
  }

  @Test
  void anIssuerThatIsDownStopsNoStartAndNoKnownKey() {
    issuer.down = true;
    var tokens = tokens(issuer.uri());
    assertThat(status(tokens, issuer.token("ann", ""))).isEqualTo(503);

    issuer.down = false;
    assertThat(status(tokens, issuer.token("ann", ""))).isEqualTo(200);

    issuer.down = true;
    assertThat(status(tokens, issuer.token("bob", ""))).isEqualTo(200);
  }

  @Test
  void aWrongIssuerStopsTheStart() {
    assertThatThrownBy(() -> tokens(issuer.uri() + "s"))
        .isInstanceOf(WrongSetting.class)
        .hasMessageStartingWith("Change HOLDFAST_JWT_ISSUER_URI: no issuer");
    assertThatThrownBy(() -> tokens(issuer.uri() + "/"))
        .hasMessage("Set HOLDFAST_JWT_ISSUER_URI to the issuer's own name, %s.", issuer.uri());
  }

  @Test
  void aServiceGetsItsOwnTokenOnceTheIssuerIsUpAndRenewsIt() {
    issuer.grantSeconds = 2;
    issuer.down = true;
    var own = ownToken(CLIENT_SECRET);
    assertThatThrownBy(own::get).hasMessageContaining("no token yet");
    own.start();
    try {
      issuer.down = false;
      var first = eventually().ignoreExceptions().until(own::get, token -> true);
      var second = eventually().until(own::get, token -> !token.equals(first));

      assertThat(tokens(issuer.uri()).authenticate("Bearer " + second).scopes())
          .containsExactly(Scope.MONITOR);
    } finally {
      own.stop();
    }
  }

  @Test
  void aClientThatGetsNoUsableTokenStopsTheStart() {
    assertThatThrownBy(() -> ownToken("a typo")).hasMessageContaining("HOLDFAST_JWT_CLIENT_SECRET");

    issuer.grantClaims = Map.of("scope", "profile");
    assertThatThrownBy(() -> ownToken(CLIENT_SECRET)).hasMessageContaining("put monitor in");

    issuer.grantClaims = Map.of("aud", "mail");
    assertThatThrownBy(() -> ownToken(CLIENT_SECRET)).hasMessageContaining("the audience holdfast");
  }

  private IssuedToken ownToken(String secret) {
    var settings = new JwtSettings(issuer.uri(), AUDIENCE, "", CLIENT_ID, secret);
    return new IssuedToken(settings, tokens(issuer.uri()), Clock.systemUTC());
  }

  private static Tokens tokens(String issuerUri) {
    return new Tokens(new JwtSettings(issuerUri, AUDIENCE, "", "", ""), Clock.systemUTC());
  }

  private static int status(Tokens tokens, String token) {
    try {
      tokens.authenticate("Bearer " + token);
      return 200;
    } catch (ProblemException refusal) {
      return refusal.problem().status();
    }
  }
}
