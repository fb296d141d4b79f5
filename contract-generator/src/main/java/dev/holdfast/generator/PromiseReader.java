package dev.holdfast.generator;

import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** Finds the {@link Promises} in an OpenAPI, AsyncAPI or JSON Schema document. */
record PromiseReader(JsonNode document, Promises promises) {
  /** Whether the consumer writes a value or reads it. */
  private enum Flow {
    IN,
    OUT
  }

  void read(String file) {
    promises.offer("contracts", "has " + file);
    if (document.has("openapi")) readPaths(file);
    else if (document.has("asyncapi")) readChannels(file);
    else readSchema(file + " $", document, Flow.OUT);
  }

  private void readPaths(String file) {
    for (var path : document.path("paths").properties()) {
      for (var verb : path.getValue().properties()) {
        var call = verb.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey();
        promises.offer(file, "has " + call);
        readRequest(file + " " + call, verb.getValue());
        for (var response : verb.getValue().path("responses").properties()) {
          readResponse(file + " " + call, response.getKey(), resolve(response.getValue()));
        }
      }
    }
  }

  private void readRequest(String call, JsonNode operation) {
    promises.offer(call, "is named " + operation.path("operationId").asString());
    if (!operation.has("security")) promises.offer(call, "takes any token");
    for (var way : operation.path("security")) promises.offer(call, "takes the scope " + way);
    for (var parameter : operation.path("parameters")) {
      var name = parameter.path("name").asString();
      promises.offer(call, "takes " + name);
      if (parameter.path("required").asBoolean()) promises.demand(call, "requires " + name);
      readSchema(call + " " + name, parameter.path("schema"), Flow.IN);
    }
    var body = operation.path("requestBody");
    if (body.path("required").asBoolean()) promises.demand(call, "requires a body");
    for (var content : body.path("content").properties()) {
      promises.offer(call, "takes " + content.getKey());
      readSchema(call + " " + content.getKey() + " $", content.getValue().path("schema"), Flow.IN);
    }
  }

  /** A new problem breaks nobody, since a client must be ready for any. A new success may. */
  private void readResponse(String call, String status, JsonNode response) {
    if (status.startsWith("2")) promises.demand(call, "may answer " + status);
    for (var code : response.path("x-codes"))
      promises.offer(call, "answers " + status + " " + code);
    var place = call + " " + status;
    for (var header : response.path("headers").propertyNames()) {
      promises.offer(place, "has " + header);
    }
    for (var content : response.path("content").properties()) {
      promises.offer(place, "comes as " + content.getKey());
      var schema = content.getValue().path("schema");
      readSchema(place + " " + content.getKey() + " $", schema, Flow.OUT);
    }
  }

  private void readChannels(String file) {
    for (var channel : document.path("channels")) {
      for (var message : channel.path("messages")) {
        promises.offer(file, "has " + message.path("name") + " on " + channel.path("address"));
      }
    }
    for (var shared : document.at("/components/schemas").properties()) {
      readSchema(file + " " + shared.getKey(), shared.getValue(), Flow.OUT);
    }
  }

  private void readSchema(String place, JsonNode reference, Flow flow) {
    var schema = resolve(reference);
    schema.path("anyOf").forEach(alternative -> readSchema(place, alternative, flow));
    var format = schema.has("format") ? " (" + schema.path("format").asString() + ")" : "";
    for (var type : listOf(schema.path("type"))) {
      var name = type.asString();
      possibility(place, "may be " + name + (name.equals("null") ? "" : format), flow);
    }
    if (!schema.has("type") && !schema.has("anyOf")) possibility(place, "may be anything", flow);
    if (schema.has("enum")) constraint(place, "is one of a list", flow);
    schema.path("enum").forEach(value -> possibility(place, "may be " + value, flow));
    for (var bound : List.of("const", "minimum", "maximum")) {
      if (schema.has(bound)) constraint(place, "has the " + bound + " " + schema.get(bound), flow);
    }
    if (schema.has("default")) promises.offer(place, "defaults to " + schema.get("default"));
    readContents(place, schema, flow);
  }

  private void readContents(String place, JsonNode schema, Flow flow) {
    schema.path("required").forEach(it -> constraint(place, "always has " + it.asString(), flow));
    for (var field : schema.path("properties").properties()) {
      promises.offer(place, "has the field " + field.getKey());
      readSchema(place + "." + field.getKey(), field.getValue(), flow);
    }
    if (schema.has("items")) readSchema(place + "[]", schema.path("items"), flow);
    var values = schema.path("additionalProperties");
    if (values.isObject()) readSchema(place + ".*", values, flow);
  }

  /** A writer may use it, and a reader must be ready for it. */
  private void possibility(String place, String text, Flow flow) {
    if (flow == Flow.IN) promises.offer(place, text);
    else promises.demand(place, text);
  }

  /** A writer must keep to it, and a reader may rely on it. */
  private void constraint(String place, String text, Flow flow) {
    if (flow == Flow.IN) promises.demand(place, text);
    else promises.offer(place, text);
  }

  private JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? document.requiredAt(node.path("$ref").asString().substring(1)) : node;
  }

  private static Iterable<JsonNode> listOf(JsonNode oneOrMany) {
    return oneOrMany.isString() ? List.of(oneOrMany) : oneOrMany;
  }
}
