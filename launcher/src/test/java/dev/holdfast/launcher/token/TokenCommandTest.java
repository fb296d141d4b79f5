package dev.holdfast.launcher.token;

import static dev.holdfast.launcher.Outcome.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jwt.SignedJWT;
import dev.holdfast.launcher.Outcome;
import dev.holdfast.launcher.folder.DataFolder;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TokenCommandTest {
  @TempDir Path data;

  @Test
  void aTokenMadeBeforeTheStackIsSignedWithTheSecretThatTheStackWillUse() throws Exception {
    var outcome = token("--subject=김 \"K\"", "--scope=payments,monitor", "--ttl=60");

    var token = SignedJWT.parse(outcome.out());
    var claims = token.getJWTClaimsSet();
    assertThat(token.verify(new MACVerifier(Tokens.of(new DataFolder(data)).secret()))).isTrue();
    assertThat(claims.getSubject()).isEqualTo("김 \"K\"");
    assertThat(claims.getStringClaim("scope")).isEqualTo("payments monitor");
    assertThat(claims.getExpirationTime().toInstant())
        .isEqualTo(claims.getIssueTime().toInstant().plus(Duration.ofMinutes(1)));
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void aMistypedScopeIsPointedOutBesideTheToken() {
    var outcome = token("--subject=ops", "--scope=admn", "--ttl=60");

    assertThat(outcome.out()).matches("[\\w-]+\\.[\\w-]+\\.[\\w-]+");
    assertThat(outcome.err()).startsWith("Holdfast ignores the scope 'admn'");
  }

  @Test
  void aBlankSubjectIsRefused() {
    assertThat(token("--subject= ", "--scope=admin", "--ttl=60"))
        .isEqualTo(refusal("--subject must not be blank."));
  }

  @Test
  void aShortSecretIsRefused() {
    assertThatThrownBy(() -> new Tokens("x".repeat(31))).hasMessageContaining("at least 32 bytes");
  }

  private Outcome token(String subject, String scope, String ttl) {
    return Outcome.of("token", "--data-dir", data, subject, scope, ttl);
  }
}
