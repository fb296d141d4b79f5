package dev.holdfast.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls one service as a user would, knowing nothing of its classes. It is immutable, so threads
 * can share it. A body is sent as it is if it is text or bytes, and as JSON otherwise.
 */
public record Client(URI base, Map<String, String> headers, AnswerCheck check) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static Client of(URI base) {
    return new Client(
        base, Map.of("Content-Type", "application/json"), (request, body, answer) -> {});
  }

  public Client checkedBy(AnswerCheck newCheck) {
    return new Client(base, headers, newCheck);
  }

  /** Percent-encodes a path segment or a query value. */
  public static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  public Client header(String name, String value) {
    var more = new HashMap<>(headers);
    more.put(name, value);
    return new Client(base, more, check);
  }

  public Client token(String token) {
    return header("Authorization", "Bearer " + token);
  }

  public Client key(String idempotencyKey) {
    return header("Idempotency-Key", idempotencyKey);
  }

  public Client newKey() {
    return key(UUID.randomUUID().toString());
  }

  public Answer get(String path) {
    return send("GET", path, "");
  }

  public Answer post(String path) {
    return send("POST", path, "");
  }

  public Answer post(String path, Object body) {
    return send("POST", path, body);
  }

  public Answer put(String path, Object body) {
    return send("PUT", path, body);
  }

  public Answer patch(String path, Object body) {
    return send("PATCH", path, body);
  }

  public Answer delete(String path) {
    return send("DELETE", path, "");
  }

  /** The items of every page of a list. */
  public List<JsonNode> all(String path) {
    var items = new ArrayList<JsonNode>();
    forEach(path, items::add);
    return items;
  }

  /** Goes through a list, holding one page at a time. */
  public void forEach(String path, Consumer<JsonNode> action) {
    var page = get(path).expect(200).json();
    while (true) {
      page.get("items").forEach(action);
      if (page.get("nextCursor").isNull()) return;
      var cursor = (path.contains("?") ? "&" : "?") + "cursor=" + page.get("nextCursor").asString();
      page = get(path + cursor).expect(200).json();
    }
  }

  public Answer send(String method, String path, Object body) {
    var bytes =
        switch (body) {
          case byte[] raw -> raw;
          case String text -> text.getBytes(UTF_8);
          default -> JsonMapper.shared().writeValueAsBytes(body);
        };
    var request =
        HttpRequest.newBuilder(base.resolve(path))
            .timeout(Duration.ofMinutes(2))
            .method(method, BodyPublishers.ofByteArray(bytes));
    headers.forEach(request::header);
    var response = Unchecked.call(() -> HTTP.send(request.build(), BodyHandlers.ofString()));
    var answer = new Answer(response.statusCode(), response.headers(), response.body());
    check.check(response.request(), bytes, answer);
    return answer;
  }
}
