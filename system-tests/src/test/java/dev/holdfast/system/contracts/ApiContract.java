package dev.holdfast.system.contracts;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.AnswerCheck;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Holds each answer against the service's committed OpenAPI file: its status, problem code, headers
 * and body. A request that was accepted must be one that the file allows.
 */
public final class ApiContract implements AnswerCheck {
  private static final Map<Service, ApiContract> ALL = new ConcurrentHashMap<>();
  private static final Pattern NO_API = Pattern.compile("/(actuator|v3|swagger-ui|console)\\b.*");

  private final JsonNode document;
  private final Map<Pattern, JsonNode> paths = new LinkedHashMap<>();
  private final Map<JsonNode, StrictSchema> schemas = new ConcurrentHashMap<>();

  private ApiContract(Service service) {
    document = Committed.read("openapi/" + service.module() + ".yaml");
    for (var path : document.get("paths").properties()) {
      paths.put(Pattern.compile(path.getKey().replaceAll("\\{\\w+}", "[^/]+")), path.getValue());
    }
  }

  public static ApiContract of(Service service) {
    return ALL.computeIfAbsent(service, ApiContract::new);
  }

  @Override
  public void check(HttpRequest request, byte[] requestBody, Answer answer) {
    var path = request.uri().getRawPath();
    var operation = operation(request.method(), path);
    if (operation.isMissingNode() && (answer.status() >= 400 || NO_API.matcher(path).matches())) {
      return;
    }
    var complaints = answerComplaints(operation.path("responses"), answer);
    var body = operation.at("/requestBody/content/application~1json/schema");
    if (answer.status() < 300 && !body.isMissingNode()) {
      complaints.addAll(requestComplaints(body, JsonMapper.shared().readTree(requestBody)));
    }
    if (!complaints.isEmpty()) {
      throw new AssertionError(
          "%s breaks its OpenAPI file: %s. The answer was %s %.2000s"
              .formatted(request, complaints, answer.status(), answer.body()));
    }
  }

  private JsonNode operation(String method, String path) {
    return paths.entrySet().stream()
        .filter(known -> known.getKey().matcher(path).matches())
        .map(known -> known.getValue().path(method.toLowerCase(Locale.ROOT)))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private List<String> requestComplaints(JsonNode schema, JsonNode body) {
    if (body.isMissingNode() || body.isNull()) return List.of();
    return schema(schema).complaints(body).stream()
        .map(complaint -> "in the accepted request, " + complaint)
        .toList();
  }

  private List<String> answerComplaints(JsonNode responses, Answer answer) {
    var complaints = new ArrayList<String>();
    var response = resolve(responses.path(Integer.toString(answer.status())));
    if (answer.status() >= 400 && !lists(response, answer)) {
      response = resolve(responses.path("default"));
      if (!lists(response, answer)) complaints.add("the code is not listed");
    }
    if (response.isMissingNode()) complaints.add("the status is not listed");
    for (var header : response.path("headers").propertyNames()) {
      if (answer.header(header).isEmpty()) complaints.add(header + " is missing");
    }
    if (answer.body().isEmpty() && !response.has("content")) return complaints;
    var mediaType = answer.header("Content-Type").replaceFirst(";.*", "");
    var content = response.path("content").path(mediaType);
    if (content.isMissingNode()) complaints.add("the media type " + mediaType + " is not listed");
    else if (mediaType.endsWith("json")) {
      complaints.addAll(schema(content.get("schema")).complaints(answer.json()));
    }
    return complaints;
  }

  private static boolean lists(JsonNode response, Answer problem) {
    return response.path("x-codes").values().contains(problem.json().path("code"));
  }

  private JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? document.requiredAt(node.get("$ref").asString().substring(1)) : node;
  }

  /** JSON Schema keeps under {@code $defs} what OpenAPI keeps among its components. */
  private StrictSchema schema(JsonNode source) {
    return schemas.computeIfAbsent(
        source,
        key -> {
          var whole =
              ((ObjectNode) key.deepCopy()).set("$defs", document.at("/components/schemas"));
          var text = whole.toString().replace("#/components/schemas/", "#/$defs/");
          return new StrictSchema(JsonMapper.shared().readTree(text));
        });
  }
}
