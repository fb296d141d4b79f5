package dev.holdfast.launcher.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.holdfast.launcher.LaunchException;
import dev.holdfast.launcher.service.Service;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls one service as a good client should: after a 202 or a 503 it sends the same request again,
 * with the same key. It is immutable, so threads can share it. What keeps it from getting an answer
 * is thrown as a {@link LaunchException}.
 */
public final class RestClient {
  private static final String KEY = "Idempotency-Key";
  private static final Duration PAUSE = Duration.ofMillis(250);
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(10))
          .build();

  private final Service service;
  private final String base;
  private final Map<String, String> headers;
  private final Duration timeout;
  private final Duration patience;

  private RestClient(
      Service service,
      String base,
      Map<String, String> headers,
      Duration timeout,
      Duration patience) {
    this.service = service;
    this.base = base;
    this.headers = headers;
    this.timeout = timeout;
    this.patience = patience;
  }

  /** The URL may end in a path, as it does behind a gateway. */
  public static RestClient of(Service service, URI url, String token) {
    var base = url.toString().replaceAll("/+$", "");
    var headers = Map.of("Authorization", "Bearer " + token);
    return new RestClient(service, base, headers, Duration.ofMinutes(1), Duration.ofSeconds(30));
  }

  /** Percent-encodes a path segment or a query value. */
  public static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  public RestClient withHeader(String name, String value) {
    var more = new HashMap<>(headers);
    more.put(name, value);
    return new RestClient(service, base, more, timeout, patience);
  }

  public RestClient withNewKey() {
    return withHeader(KEY, UUID.randomUUID().toString());
  }

  /** How long one answer may take. A minute by default. */
  public RestClient withTimeout(Duration other) {
    return new RestClient(service, base, headers, other, patience);
  }

  /** For how long a request is repeated: 30 s by default. With zero, the first answer stands. */
  public RestClient withPatience(Duration other) {
    return new RestClient(service, base, headers, timeout, other);
  }

  public Reply get(String path) throws InterruptedException {
    return send("GET", path, BodyPublishers.noBody());
  }

  public Reply post(String path) throws InterruptedException {
    return send("POST", path, BodyPublishers.noBody());
  }

  public Reply post(String path, Object body) throws InterruptedException {
    return sendJson("POST", path, body);
  }

  public Reply put(String path, Object body) throws InterruptedException {
    return sendJson("PUT", path, body);
  }

  /** The body is read afresh for each attempt. */
  public Reply send(String method, String path, BodyPublisher body) throws InterruptedException {
    var builder = HttpRequest.newBuilder(URI.create(base + path)).method(method, body);
    headers.forEach(builder::header);
    var request = builder.timeout(timeout).build();
    var deadline = Instant.now().plus(patience);
    while (true) {
      var pause = PAUSE;
      try {
        var reply = new Reply(toString(), HTTP.send(request, head -> bytesInTime()));
        pause = reply.retryAfter().orElse(PAUSE);
        if (!reply.asksForRepeat() || Instant.now().plus(pause).isAfter(deadline)) return reply;
      } catch (IOException e) {
        // Only a key makes it safe to repeat a write that may have arrived. The JDK repeats reads.
        if (!headers.containsKey(KEY) || Instant.now().isAfter(deadline)) throw explain(e);
      }
      Thread.sleep(pause);
    }
  }

  /** Such as {@code order-service at http://127.0.0.1:8081}. */
  @Override
  public String toString() {
    return service.module() + " at " + base;
  }

  private Reply sendJson(String method, String path, Object body) throws InterruptedException {
    var json = BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body));
    return withHeader("Content-Type", "application/json").send(method, path, json);
  }

  /** A request's own timeout ends with the headers, and a service may freeze after those. */
  private BodySubscriber<byte[]> bytesInTime() {
    var bytes = BodySubscribers.ofByteArray();
    var unused = bytes.getBody().toCompletableFuture().orTimeout(timeout.toMillis(), MILLISECONDS);
    return bytes;
  }

  private LaunchException explain(IOException e) {
    if (e instanceof ConnectException || e instanceof HttpConnectTimeoutException) {
      return new LaunchException("Could not reach %s; is Holdfast running there?", this);
    }
    if (e instanceof HttpTimeoutException || e.getCause() instanceof TimeoutException) {
      return new LaunchException("%s did not answer within %d s.", this, timeout.toSeconds());
    }
    var reason = requireNonNullElse(e.getMessage(), e.getClass().getSimpleName());
    return e instanceof SSLException
        ? new LaunchException("Could not connect securely to %s (%s).", this, reason)
        : new LaunchException("The connection to %s broke before its answer (%s).", this, reason);
  }
}
