package dev.holdfast.generator;

import static dev.holdfast.generator.Documents.described;
import static java.util.stream.Collectors.joining;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.platform.apidocs.Answers;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.apidocs.Rejects;
import dev.holdfast.platform.security.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.ResponseStatus;
import tools.jackson.databind.node.ObjectNode;

/** One path and verb. Its id is the method's name, and its summary the Javadoc's first sentence. */
final class Operation {
  private final ObjectNode operation = Documents.object();
  private final ObjectNode responses = Documents.object();
  private final Refusals refusals = new Refusals();
  private final Schemas schemas;

  private Operation(Schemas schemas) {
    this.schemas = schemas;
  }

  /**
   * @param variants the methods of one path and verb, which differ in the media type they answer
   */
  static ObjectNode of(List<Route> variants, Schemas schemas) {
    var self = new Operation(schemas);
    self.introduce(variants);
    for (var route : variants) {
      var inputs = new Inputs(self.operation, self.refusals, schemas);
      inputs.addAll(route);
      self.addAnswers(route);
      if (inputs.has("Prefer")) {
        locate(self.addAnswer(route, 202, "It is stored, but not `settled` yet. Repeat the call."));
      }
      self.addRefusals(route);
    }
    return self.operation.set("responses", self.responses.setAll(self.refusals.responses()));
  }

  private void introduce(List<Route> variants) {
    var first = variants.getFirst();
    var paragraphs = new ArrayList<String>();
    for (var route : variants) paragraphs.add(route.prose() + scopeSentence(route));
    var sentences = String.join("\n\n", paragraphs).split("\\.(\\s+|$)", 2);
    operation.put("operationId", first.method().getName()).put("summary", sentences[0]);
    described(operation, sentences[1]).putArray("tags").add(first.path().split("/", -1)[1]);
    if (first.scopes().isEmpty()) return;
    var security = operation.putArray("security");
    Stream.concat(first.scopes().stream(), Stream.of(Scope.ADMIN))
        .distinct()
        .forEach(scope -> security.addObject().putArray("token").add(scope.word()));
  }

  private static String scopeSentence(Route route) {
    if (route.scopes().isEmpty()) return "";
    return route.scopes().stream()
        .map(Scope::word)
        .collect(joining("` or `", " It needs the scope `", "`."));
  }

  private void addAnswers(Route route) {
    var declared = route.annotations(Answers.class);
    for (var answer : declared) {
      var response = addAnswer(route, answer.status(), answer.when());
      if (answer.located()) locate(response);
    }
    if (!declared.isEmpty()) return;
    var fixed = route.method().getAnnotation(ResponseStatus.class);
    var status = fixed == null ? HttpStatus.OK : fixed.value();
    addAnswer(route, status.value(), status.getReasonPhrase());
  }

  private ObjectNode addAnswer(Route route, int status, String when) {
    var response = described(responses.withObjectProperty(Integer.toString(status)), when);
    if (status == HttpStatus.NO_CONTENT.value()) return response;
    var schema =
        route.mediaType().equals(Route.JSON)
            ? schemas.of(route.bodyType(), Spelling.ANSWER)
            : Schemas.ofType("string");
    response.withObjectProperty("content").putObject(route.mediaType()).set("schema", schema);
    return response;
  }

  private static void locate(ObjectNode response) {
    Refusals.addHeader(response, "Location", "string", "The path of the order.");
  }

  private void addRefusals(Route route) {
    if (!route.scopes().isEmpty()) refusals.addForbidden();
    for (var rejects : route.annotations(Rejects.class)) {
      for (var rejection : rejects.value().length == 0 ? Rejection.values() : rejects.value()) {
        refusals.add(409, rejection.name(), rejection.description());
      }
    }
    for (var refusal : route.annotations(Refuses.class)) {
      refusals.add(refusal.status(), refusal.code(), refusal.when());
    }
  }
}
