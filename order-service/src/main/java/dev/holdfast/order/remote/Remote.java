package dev.holdfast.order.remote;

import dev.holdfast.platform.Budget;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.ServiceTokens;
import dev.holdfast.platform.startup.WrongSetting;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.util.Timeout;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;

/**
 * One use of another service's REST API, behind a {@link Guard} and a time limit of its own. No
 * promise depends on such a call: the saga goes by Kafka alone.
 *
 * <p>Any answer but a 200 is thrown. Interrupting a virtual thread ends its call at once, and
 * closes that call's connection.
 */
public final class Remote {
  private final String url;
  private final ServiceTokens tokens;
  private final Guard guard;
  private final CloseableHttpClient http;

  public Remote(
      String name, String url, ServiceTokens tokens, Duration timeLimit, int callsAtOnce) {
    WrongSetting.unless(
        url.matches("(https?://[^\\s?#]*[^\\s?#/])?"),
        "Give HOLDFAST_INVENTORY_URL and HOLDFAST_COUPON_URL the form http://host:port, with no slash at the end.");
    this.url = url;
    this.tokens = tokens;
    this.guard = new Guard(name, timeLimit, callsAtOnce);
    var limit = Timeout.of(timeLimit);
    var connections =
        ConnectionConfig.custom().setConnectTimeout(limit).setSocketTimeout(limit).build();
    var pool =
        PoolingHttpClientConnectionManagerBuilder.create()
            .setDefaultConnectionConfig(connections)
            .setMaxConnPerRoute(callsAtOnce)
            .setMaxConnTotal(callsAtOnce)
            .build();
    Metrics.gauge(
        "holdfast.remote.calls", Tags.of("name", name), pool, it -> it.getTotalStats().getLeased());
    this.http = HttpClients.createMinimal(pool);
  }

  /** False if this deployment has not said where the service is, or has no token for it. */
  public boolean isConfigured() {
    return !url.isEmpty() && tokens.areAvailable();
  }

  /** Tells the service how much of the budget is left when the call's turn has come. */
  public <T> T get(String path, Budget budget, Class<T> answer) {
    return guard.call(
        () -> {
          var request = new HttpGet(url + path);
          request.setHeader(Budget.HEADER, budget.millisLeft());
          return exchange(request, answer);
        });
  }

  public <T> T post(String path, Object body, Class<T> answer) {
    var request = new HttpPost(url + path);
    request.setEntity(
        new ByteArrayEntity(Json.MAPPER.writeValueAsBytes(body), ContentType.APPLICATION_JSON));
    return guard.call(() -> exchange(request, answer));
  }

  private <T> T exchange(ClassicHttpRequest request, Class<T> answer) {
    request.setHeader(HttpHeaders.AUTHORIZATION, "Bearer " + tokens.get());
    try {
      return http.execute(request, response -> read(response, answer));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <T> T read(ClassicHttpResponse response, Class<T> answer) throws IOException {
    var body = response.getEntity();
    int status = response.getCode();
    if (status == 200) return Json.MAPPER.readValue(body.getContent(), answer);
    if (body == null || !MediaType.APPLICATION_PROBLEM_JSON_VALUE.equals(body.getContentType())) {
      throw new IOException("The answer was " + status);
    }
    var problem = Json.MAPPER.readTree(body.getContent());
    throw Problem.of(status, problem.path("code").asString(), problem.path("detail").asString())
        .toException();
  }
}
