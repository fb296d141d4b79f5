package dev.holdfast.order.remote;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.security.ServiceTokens;
import dev.holdfast.platform.sql.Failure;
import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.util.Timeout;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;

/**
 * One use of another service's REST API, behind a bulkhead, a breaker and a time limit of its own.
 * No promise depends on such a call: the saga goes by Kafka alone.
 */
public final class Remote {
  private static final Logger log = LoggerFactory.getLogger(Remote.class);
  private static final CircuitBreakerConfig BREAKER =
      CircuitBreakerConfig.custom()
          .slidingWindow(10, 5, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
          .waitDurationInOpenState(Duration.ofSeconds(2))
          .permittedNumberOfCallsInHalfOpenState(1)
          .build();

  private final String url;
  private final ServiceTokens tokens;
  private final CloseableHttpClient http;
  private final Bulkhead bulkhead;
  private final CircuitBreaker breaker;

  public Remote(
      String name, String url, ServiceTokens tokens, Duration timeLimit, int callsAtOnce) {
    this.url = url;
    this.tokens = tokens;
    this.bulkhead =
        Bulkhead.of(name, BulkheadConfig.custom().maxConcurrentCalls(callsAtOnce).build());
    this.breaker = CircuitBreaker.of(name, BREAKER);
    breaker
        .getEventPublisher()
        .onError(call -> log.warn("{} failed: {}", name, Failure.describe(call.getThrowable())));
    var limit = Timeout.of(timeLimit);
    var connections =
        ConnectionConfig.custom().setConnectTimeout(limit).setSocketTimeout(limit).build();
    this.http =
        HttpClients.createMinimal(
            PoolingHttpClientConnectionManagerBuilder.create()
                .setDefaultConnectionConfig(connections)
                .setMaxConnPerRoute(callsAtOnce)
                .setMaxConnTotal(callsAtOnce)
                .build());
  }

  /** False if this deployment has not said where the service is, or has no token for it. */
  public boolean isConfigured() {
    return !url.isEmpty() && tokens.areAvailable();
  }

  /** Throws for anything but a 200. */
  public <T> T post(String path, Object body, Class<T> answer) {
    var bytes = Json.MAPPER.writeValueAsBytes(body);
    return bulkhead.executeSupplier(
        () -> breaker.executeSupplier(() -> exchange(path, bytes, answer)));
  }

  private <T> T exchange(String path, byte[] body, Class<T> answer) {
    var request = new HttpPost(url + path);
    request.setHeader(HttpHeaders.AUTHORIZATION, "Bearer " + tokens.get());
    request.setEntity(new ByteArrayEntity(body, ContentType.APPLICATION_JSON));
    try {
      return http.execute(
          request,
          response -> {
            if (response.getCode() != 200)
              throw new IOException(path + " answered " + response.getCode());
            return Json.MAPPER.readValue(response.getEntity().getContent(), answer);
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
