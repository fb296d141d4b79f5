package dev.holdfast.launcher.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.launcher.LaunchException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** What a service answered. */
public final class Reply {
  private static final JsonMapper JSON = JsonMapper.shared();

  private final String sender;
  private final HttpResponse<byte[]> response;

  Reply(String sender, HttpResponse<byte[]> response) {
    this.sender = sender;
    this.response = response;
  }

  public int status() {
    return response.statusCode();
  }

  /** Whether this is a problem with that code, such as {@code INSUFFICIENT_STOCK}. */
  public boolean is(String code) {
    return status() >= 400 && problem().path("code").asString("").equals(code);
  }

  /** Throws a sentence that explains any other status. */
  public Reply expect(int status) {
    if (status() != status) throw unexpected();
    return this;
  }

  /** Reads the body into a record, which may leave out the fields that it has no use for. */
  public <T> T as(Class<T> type) {
    return type.cast(read(JSON.constructType(type)));
  }

  public String text() {
    return new String(response.body(), UTF_8);
  }

  @SuppressWarnings("unchecked")
  <T> Page<T> asPageOf(Class<T> type) {
    return (Page<T>) read(JSON.getTypeFactory().constructParametricType(Page.class, type));
  }

  boolean asksForRepeat() {
    return status() == 202 || status() == 503;
  }

  Optional<Duration> retryAfter() {
    return response
        .headers()
        .firstValue("Retry-After")
        .filter(seconds -> seconds.matches("[1-9][0-9]{0,5}"))
        .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)));
  }

  private Object read(JavaType type) {
    try {
      Object value = JSON.readValue(response.body(), type);
      if (value == null) throw unreadable();
      return value;
    } catch (JacksonException e) {
      throw unreadable();
    }
  }

  private LaunchException unexpected() {
    var detail = problem().path("detail").asString("");
    if (detail.isEmpty()) {
      return new LaunchException("%s answered %s with %d.", sender, request(), status());
    }
    return status() == 401 || status() == 403
        ? new LaunchException("%s refused the token: %s", sender, detail)
        : new LaunchException("%s answered %s with %d: %s", sender, request(), status(), detail);
  }

  private LaunchException unreadable() {
    return new LaunchException(
        "%s did not answer %s as Holdfast does; check the address.", sender, request());
  }

  private String request() {
    return response.request().method() + " " + response.request().uri().getRawPath();
  }

  /** A proxy's error page is no JSON. */
  private JsonNode problem() {
    try {
      return JSON.readTree(response.body());
    } catch (JacksonException e) {
      return MissingNode.getInstance();
    }
  }
}
