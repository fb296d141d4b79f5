package dev.holdfast.generator;

import static dev.holdfast.generator.Documents.described;
import static dev.holdfast.generator.Schemas.ofType;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.apidocs.Patches;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.web.PageRequest;
import java.lang.reflect.Parameter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ValueConstants;
import tools.jackson.databind.node.ObjectNode;

/** Describes an operation's parameters and body, from the arguments of its controller method. */
record Inputs(ObjectNode operation, Refusals refusals, Schemas schemas) {
  private static final Map<String, String> HEADERS =
      Map.of(
          IdempotencyKey.HEADER,
          "Up to 255 characters. A repeat with the same key gets the first outcome, even a refusal.",
          "Prefer",
          "`wait=N` waits up to N seconds for the other services: 10 by default, and at most 30."
              + " `respond-async` does not wait.");

  void addAll(Route route) {
    for (var argument : route.method().getParameters()) addArgument(argument);
    // A body that the method reads for itself.
    for (var type : route.mapping().consumes()) addBody(type, ofType("string"), true);
  }

  boolean has(String parameter) {
    return operation.path("parameters").findValuesAsString("name").contains(parameter);
  }

  private void addArgument(Parameter argument) {
    if (argument.getType() == PageRequest.class) addPaging();
    if (argument.isAnnotationPresent(PathVariable.class)) {
      add("path", argument).put("required", true);
    }
    var query = argument.getAnnotation(RequestParam.class);
    if (query != null) addQuery(query, argument);
    var header = AnnotationUtils.getAnnotation(argument, RequestHeader.class);
    if (header != null) addHeader(header, argument);
    var body = argument.getAnnotation(RequestBody.class);
    if (body != null) addJson(body, argument);
  }

  private void addPaging() {
    var limit =
        schemas
            .of(int.class, Spelling.REQUEST)
            .put("minimum", 1)
            .put("maximum", PageRequest.LARGEST_LIMIT)
            .put("default", PageRequest.DEFAULT_LIMIT);
    add("query", "limit", limit, "The most items that the page may have.");
    add("query", "cursor", ofType("string"), "The `nextCursor` of the page before.");
  }

  private void addQuery(RequestParam query, Parameter argument) {
    var parameter = add("query", argument);
    var fallback = query.defaultValue();
    if (fallback.equals(ValueConstants.DEFAULT_NONE)) {
      boolean nullable = argument.getAnnotatedType().isAnnotationPresent(Nullable.class);
      if (query.required() && !nullable) parameter.put("required", true);
    } else if (!fallback.isEmpty()) {
      parameter.withObjectProperty("schema").set("default", Json.MAPPER.readTree(fallback));
    }
  }

  private void addHeader(RequestHeader header, Parameter argument) {
    var name = header.name();
    var schema = schemas.of(argument.getType(), Spelling.REQUEST);
    var parameter = add("header", name, schema, HEADERS.getOrDefault(name, Prose.of(argument)));
    if (!name.equals(IdempotencyKey.HEADER)) return;
    // A key is nullable even where it is required, so that its absence gets a code of its own.
    if (header.required()) parameter.put("required", true);
    refusals.add(400, "IDEMPOTENCY_KEY_MISSING", "The key is needed, or was sent empty.");
    refusals.add(422, "IDEMPOTENCY_KEY_REUSED", "The key was used for a different request.");
  }

  private void addJson(RequestBody body, Parameter argument) {
    var patched = argument.getAnnotation(Patches.class);
    var schema =
        patched == null
            ? schemas.of(argument.getParameterizedType(), Spelling.REQUEST)
            : schemas.of(patched.value(), Spelling.PATCH);
    addBody(Route.JSON, schema, body.required());
  }

  private void addBody(String mediaType, ObjectNode schema, boolean required) {
    var body = operation.withObjectProperty("requestBody").put("required", required);
    body.withObjectProperty("content").putObject(mediaType).set("schema", schema);
  }

  private ObjectNode add(String place, Parameter argument) {
    var schema = schemas.of(argument.getParameterizedType(), Spelling.REQUEST);
    return add(place, argument.getName(), schema, Prose.of(argument));
  }

  private ObjectNode add(String place, String name, ObjectNode schema, String description) {
    var parameter = operation.withArrayProperty("parameters").addObject();
    return described(parameter.put("name", name).put("in", place), description)
        .set("schema", schema);
  }
}
