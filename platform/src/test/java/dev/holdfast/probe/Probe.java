package dev.holdfast.probe;

import static dev.holdfast.testing.Eventually.eventually;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.TestServers;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.health.actuate.endpoint.HealthEndpoint;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Runs {@link ProbeService} once for all tests, on real PostgreSQL and Kafka. */
public final class Probe {
  public static final String SECRET = "a secret that is long enough for HS256";
  public static final TestServers.Database DATABASE = TestServers.newDatabase("probe");

  public static final ConfigurableApplicationContext CONTEXT = start();

  private Probe() {}

  /** Another replica, which the caller must close. */
  public static ConfigurableApplicationContext start() {
    return awaitHealthy(launch(DATABASE));
  }

  /** A service on any database, with further settings. It may never become healthy. */
  public static ConfigurableApplicationContext launch(
      TestServers.Database database, String... settings) {
    var usual =
        Stream.of(
            "--spring.config.import=classpath:holdfast-platform.yml",
            "--spring.application.name=probe",
            "--server.address=127.0.0.1",
            "--server.port=0",
            "--spring.datasource.url=" + database.jdbcUrl(),
            "--spring.datasource.username=" + database.user(),
            "--spring.datasource.password=" + database.password(),
            "--spring.kafka.bootstrap-servers=" + TestServers.kafkaBootstrapServers(),
            "--holdfast.jwt.secret=" + SECRET,
            "--holdfast.relay.heartbeat=200ms");
    return SpringApplication.run(
        ProbeService.class, Stream.concat(usual, Stream.of(settings)).toArray(String[]::new));
  }

  public static ConfigurableApplicationContext awaitHealthy(
      ConfigurableApplicationContext context) {
    var health = context.getBean(HealthEndpoint.class);
    eventually().until(() -> health.health().getStatus().equals(Status.UP));
    return context;
  }

  public static <T> T bean(Class<T> type) {
    return CONTEXT.getBean(type);
  }

  public static JdbcClient jdbc() {
    return bean(JdbcClient.class);
  }

  public static Client anonymous() {
    return anonymous(CONTEXT);
  }

  private static Client anonymous(ConfigurableApplicationContext service) {
    return Client.of(
        URI.create(
            "http://127.0.0.1:" + service.getEnvironment().getProperty("local.server.port")));
  }

  public static Client as(String subject, String scope) {
    return as(CONTEXT, subject, scope);
  }

  public static Client as(ConfigurableApplicationContext service, String subject, String scope) {
    return anonymous(service)
        .token(
            token(
                SECRET,
                Map.of(
                    "sub", subject, "scope", scope, "exp", Instant.now().getEpochSecond() + 600)));
  }

  public static String token(String secret, Map<String, Object> claims) {
    var set = new JWTClaimsSet.Builder();
    claims.forEach(set::claim);
    var token = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), set.build());
    try {
      token.sign(new MACSigner(secret));
    } catch (JOSEException e) {
      throw new IllegalArgumentException(e);
    }
    return token.serialize();
  }
}
