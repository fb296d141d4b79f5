package dev.holdfast.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.factories.DefaultJWSSignerFactory;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.holdfast.launcher.Host;
import dev.holdfast.launcher.folder.Secrets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import tools.jackson.databind.json.JsonMapper;

/** An OpenID issuer on loopback, with discovery, one key at a time and one client. */
public final class LocalIssuer implements AutoCloseable {
  public static final String AUDIENCE = "holdfast";
  public static final String CLIENT_ID = "order-service";

  /** It has characters that a client must encode. */
  public static final String CLIENT_SECRET = "a+b:c%d e";

  private static final String REALM = "/realms/shop";

  public final AtomicInteger keyFetches = new AtomicInteger();

  /** While true, every call gets 503. */
  public volatile boolean down;

  /** The {@code expires_in} of the client's tokens, whose {@code exp} is later than that. */
  public volatile int grantSeconds = 600;

  /** Claims that replace the usual ones in the client's tokens. */
  public volatile Map<String, Object> grantClaims = Map.of();

  private final HttpServer server;
  private volatile JWK key =
      Unchecked.call(() -> new RSAKeyGenerator(2048).keyIDFromThumbprint(true).generate());

  private LocalIssuer(HttpServer server) throws IOException {
    this.server = server;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  public static LocalIssuer http() throws IOException {
    return new LocalIssuer(HttpServer.create());
  }

  public static LocalIssuer https(SSLContext tls) throws IOException {
    var server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    return new LocalIssuer(server);
  }

  public int port() {
    return server.getAddress().getPort();
  }

  public String uri() {
    var scheme = server instanceof HttpsServer ? "https" : "http";
    return scheme + "://" + Host.LOOPBACK + ":" + port() + REALM;
  }

  /** Withdraws the key for a new one. The first is RSA, and the later ones are not. */
  public void rotate() {
    key =
        Unchecked.call(() -> new ECKeyGenerator(Curve.P_256).keyIDFromThumbprint(true).generate());
  }

  public String token(String subject, String scope) {
    return token(subject, scope, Map.of());
  }

  public String token(String subject, String scope, Map<String, Object> otherClaims) {
    var claims = new HashMap<String, Object>(Map.of("iss", uri(), "aud", AUDIENCE));
    claims.putAll(Map.of("sub", subject, "scope", scope, "jti", Secrets.random()));
    claims.put("exp", Instant.now().getEpochSecond() + 900);
    claims.putAll(otherClaims);
    var signer = key;
    var header =
        new JWSHeader.Builder(signer instanceof RSAKey ? JWSAlgorithm.RS256 : JWSAlgorithm.ES256)
            .type(new JOSEObjectType("at+jwt"))
            .keyID(signer.getKeyID());
    return Unchecked.call(
        () -> {
          var token = new SignedJWT(header.build(), JWTClaimsSet.parse(claims));
          token.sign(new DefaultJWSSignerFactory().createJWSSigner(signer));
          return token.serialize();
        });
  }

  private void serve(HttpExchange call) throws IOException {
    if (down) {
      answer(call, 503, Map.of());
      return;
    }
    switch (call.getRequestURI().getPath()) {
      case REALM + "/.well-known/openid-configuration" ->
          answer(
              call,
              200,
              Map.of(
                  "issuer",
                  uri(),
                  "jwks_uri",
                  uri() + "/keys",
                  "token_endpoint",
                  uri() + "/token",
                  "grant_types_supported",
                  List.of("client_credentials")));
      case REALM + "/keys" -> {
        keyFetches.incrementAndGet();
        answer(call, 200, new JWKSet(key).toJSONObject());
      }
      case REALM + "/token" -> grant(call);
      default -> answer(call, 404, Map.of());
    }
  }

  private void grant(HttpExchange call) throws IOException {
    var basic = call.getRequestHeaders().getFirst("Authorization").replace("Basic ", "");
    var client =
        Stream.of(new String(Base64.getDecoder().decode(basic), UTF_8).split(":", -1))
            .map(part -> URLDecoder.decode(part, UTF_8));
    var form = List.of(new String(call.getRequestBody().readAllBytes(), UTF_8).split("&", -1));
    if (!client.toList().equals(List.of(CLIENT_ID, CLIENT_SECRET))) {
      answer(call, 401, Map.of("error", "invalid_client"));
    } else if (!form.containsAll(List.of("grant_type=client_credentials", "scope=monitor"))) {
      answer(call, 400, Map.of("error", "invalid_request"));
    } else {
      var token = token(CLIENT_ID, "monitor", grantClaims);
      answer(
          call,
          200,
          Map.of("access_token", token, "token_type", "Bearer", "expires_in", grantSeconds));
    }
  }

  private static void answer(HttpExchange call, int status, Object body) throws IOException {
    try (call) {
      var json = JsonMapper.shared().writeValueAsBytes(body);
      call.getResponseHeaders().add("Content-Type", "application/json");
      call.sendResponseHeaders(status, json.length);
      call.getResponseBody().write(json);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
