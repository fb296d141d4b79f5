package dev.holdfast.system.operations;

import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Random requests for the routes of an OpenAPI document. Most of each request is plausible, so that
 * its odd parts get past the first check and reach the rules and the SQL.
 */
final class Noise {
  record Route(String method, String path, JsonNode operation) {
    boolean takesCsv() {
      return path.endsWith("-imports");
    }

    @Override
    public String toString() {
      return method + " " + path;
    }
  }

  private static final List<Object> ODD_VALUES =
      List.of(
          "",
          " ",
          "\0",
          "a\r\nb",
          "\u2028",
          "\uFFFF",
          "%",
          "\\",
          "'\"",
          "_%\\",
          "../..",
          ";a=b",
          "ß".repeat(64),
          "😀".repeat(64),
          "x".repeat(256),
          "x".repeat(3000),
          "null",
          "NaN",
          "XXX",
          "0000-01-01T00:00:00Z",
          "0001-01-01T00:00:00Z",
          "9999-12-31T23:59:59.999999999Z",
          "+999999999-01-01T00:00:00-18:00",
          new UUID(0, 0),
          new UUID(-1, -1),
          0,
          -1,
          1.5,
          100,
          1_000_000,
          Integer.MAX_VALUE,
          Integer.MIN_VALUE,
          1_000_000_000_000L,
          (1L << 53) - 1,
          Long.MAX_VALUE,
          Long.MIN_VALUE,
          new BigDecimal("1e999999999"),
          new BigDecimal("1e-999999999"),
          true,
          List.of(),
          Stream.of((Object) null).toList(),
          List.of(List.of()),
          Map.of(),
          Map.of("", ""));
  private static final List<String> ODD_MEDIA_TYPES =
      List.of(
          "text/csv",
          "*/*",
          "a/b",
          "/",
          "text/csv;charset=x",
          "application/json;q=x",
          "text/csv;charset=utf-16");

  private final Random random;
  private final JsonNode document;
  private final Map<String, List<Object>> plausible;

  /**
   * @param plausible values that exist or are valid, by the name of a field or parameter
   */
  Noise(long seed, JsonNode document, Map<String, List<Object>> plausible) {
    this.random = new Random(seed);
    this.document = document;
    this.plausible = plausible;
  }

  /** Deletions come last, since the others need what they delete. */
  List<Route> routes() {
    var routes = new ArrayList<Route>();
    for (var path : document.get("paths").properties()) {
      for (var method : path.getValue().properties()) {
        routes.add(
            new Route(method.getKey().toUpperCase(Locale.ROOT), path.getKey(), method.getValue()));
      }
    }
    routes.sort(Comparator.comparing(route -> route.method().equals("DELETE")));
    return routes;
  }

  /** Sends one request. An answer of 5xx fails, with the request in the message. */
  Answer call(Client service, Route route) {
    var client = service.header("Prefer", "respond-async").key("key-" + random.nextInt(1000));
    if (oneIn(15)) client = client.header("Accept", pick(ODD_MEDIA_TYPES));
    if (route.takesCsv()) client = client.header("Content-Type", "text/csv");
    if (oneIn(15)) client = client.header("Content-Type", pick(ODD_MEDIA_TYPES));
    var target = target(route);
    var body = oneIn(15) ? bytes() : body(route);

    var answer = client.send(route.method(), target, body);

    if (answer.status() >= 500) {
      throw new AssertionError(
          "%s %s %s with %s gave %s"
              .formatted(route.method(), target, client.headers().get("Accept"), body, answer));
    }
    return answer;
  }

  private String target(Route route) {
    var path = route.path();
    var query = new StringBuilder();
    for (var parameter : route.operation().path("parameters")) {
      var name = parameter.get("name").asString();
      var place = parameter.get("in").asString();
      var text = Client.encode(value(name, parameter.path("schema")).toString());
      if (place.equals("path")) path = path.replace("{" + name + "}", text);
      if (place.equals("query") && oneIn(2)) query.append(name + "=" + text + "&");
    }
    return path + "?" + query;
  }

  private Object body(Route route) {
    if (route.takesCsv()) return sheet();
    var schema = route.operation().at("/requestBody/content/application~1json/schema");
    return schema.isMissingNode() ? bytes() : value("", schema);
  }

  private String sheet() {
    var column =
        pick(List.of("name", "brand", "price", "currency", "active", "sale_ends_at", "on_hand"));
    return "sku,%s\n%s,%s\n"
        .formatted(column, pick(plausible.get("sku")), oneIn(2) ? pick(ODD_VALUES) : "1");
  }

  private Object value(String name, JsonNode schema) {
    if (schema.has("$ref"))
      return value(name, document.at(schema.get("$ref").asString().substring(1)));
    if (oneIn(12)) return pick(ODD_VALUES);
    if (plausible.containsKey(name)) return pick(plausible.get(name));
    if (schema.has("enum")) return pick(List.copyOf(schema.get("enum").values())).asString();
    var type = schema.path("type");
    return switch ((type.isArray() ? type.get(0) : type).asString("object")) {
      case "array" ->
          Stream.generate(() -> value(name, schema.get("items")))
              .limit(1 + random.nextInt(2))
              .toList();
      case "integer", "number" -> 1 + random.nextInt(3);
      case "boolean" -> random.nextBoolean();
      case "string" -> text(schema.path("format").asString(""));
      default -> object(schema.path("properties"));
    };
  }

  private Map<String, Object> object(JsonNode properties) {
    var fields = new HashMap<String, Object>();
    for (var field : properties.properties()) {
      // The more fields there are, the more of them are optional or exclude each other.
      if (random.nextInt(properties.size() + 1) < (plausible.containsKey(field.getKey()) ? 8 : 4))
        fields.put(field.getKey(), value(field.getKey(), field.getValue()));
    }
    return fields;
  }

  private Object text(String format) {
    return switch (format) {
      case "uuid" -> new UUID(random.nextLong(), random.nextLong());
      case "date-time" -> (2000 + random.nextInt(60)) + "-01-01T00:00:00+01:00";
      default -> "text-" + random.nextInt(5);
    };
  }

  private byte[] bytes() {
    var bytes = new byte[oneIn(2) ? 0 : random.nextInt(200)];
    random.nextBytes(bytes);
    return bytes;
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
