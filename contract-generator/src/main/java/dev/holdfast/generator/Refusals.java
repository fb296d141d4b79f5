package dev.holdfast.generator;

import static dev.holdfast.generator.Documents.object;
import static dev.holdfast.generator.Documents.ref;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** The problems of one operation: a response for each status, with its codes in {@code x-codes}. */
final class Refusals {
  private static final String OTHER = "default";

  /** The responses that most operations have alike, and their names among the components. */
  private static final Map<String, String> SHARED_NAMES =
      Map.of(
          "400",
          "Invalid",
          "401",
          "Unauthorized",
          "403",
          "Forbidden",
          "503",
          "Unavailable",
          OTHER,
          "OtherProblem");

  private static final Refusals SHARED = new Refusals().addForbidden();

  private final Map<String, Map<String, String>> causesByStatus = new TreeMap<>();

  /** Starts with the problems that any request can meet. */
  Refusals() {
    add(400, "INVALID_REQUEST", "`field` names what is wrong.");
    add(401, "UNAUTHORIZED", "There is no valid token.");
    add(503, "BUSY", "The service is overloaded, and stored nothing.");
    add(503, "UNAVAILABLE", "The database or the token's issuer did not answer. Repeat the call.");
    add(OTHER, "NOT_FOUND", "The path is that of no route.");
    add(OTHER, "NOT_ACCEPTABLE", "The call cannot answer in a type that `Accept` allows.");
    add(OTHER, "REQUEST_TIMEOUT", "The body came too slowly.");
    add(OTHER, "CONTENT_TOO_LARGE", "The body is too large.");
    add(OTHER, "UNSUPPORTED_MEDIA_TYPE", "The call does not read this `Content-Type`.");
    add(OTHER, "INTERNAL_SERVER_ERROR", "A fault in Holdfast. The service's log has the cause.");
  }

  static ObjectNode shared() {
    var responses = object();
    SHARED.causesByStatus.forEach(
        (status, causes) -> responses.set(SHARED_NAMES.get(status), response(status, causes)));
    return responses;
  }

  static void addHeader(ObjectNode response, String name, String type, String description) {
    var header = response.putObject("headers").putObject(name);
    header.put("description", description).put("required", true);
    header.set("schema", Schemas.ofType(type));
  }

  Refusals addForbidden() {
    add(403, "FORBIDDEN", "The token lacks the scope.");
    return this;
  }

  void add(int status, String code, String when) {
    add(Integer.toString(status), code, when);
  }

  private void add(String status, String code, String when) {
    causesByStatus.computeIfAbsent(status, none -> new LinkedHashMap<>()).put(code, when);
  }

  ObjectNode responses() {
    var responses = object();
    causesByStatus.forEach(
        (status, causes) ->
            responses.set(
                status,
                causes.equals(SHARED.causesByStatus.get(status))
                    ? ref("#/components/responses/" + SHARED_NAMES.get(status))
                    : response(status, causes)));
    return responses;
  }

  private static ObjectNode response(String status, Map<String, String> causes) {
    var list =
        causes.entrySet().stream()
            .map(cause -> "- `" + cause.getKey() + "`: " + cause.getValue() + "\n")
            .collect(joining());
    var response = object().put("description", list);
    causes.keySet().forEach(response.putArray("x-codes")::add);
    if (status.equals("401")) addHeader(response, "WWW-Authenticate", "string", "`Bearer`.");
    if (status.equals("503")) addHeader(response, "Retry-After", "integer", "Seconds to wait.");
    var content = response.putObject("content").putObject("application/problem+json");
    content.set("schema", ref("#/components/schemas/Problem"));
    return response;
  }
}
