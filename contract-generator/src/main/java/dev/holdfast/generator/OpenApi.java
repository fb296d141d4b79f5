package dev.holdfast.generator;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** A service's OpenAPI document. Its own routes come before those that all three have. */
final class OpenApi {
  private static final List<String> NO_API = List.of("/v3/api-docs", "/console");

  private OpenApi() {}

  static ObjectNode of(String service) {
    var document = Documents.template("openapi.yaml");
    var schemas = new Schemas("#/components/schemas/");
    document.withObjectProperty("info").put("title", "Holdfast " + service + "-service");
    var names = new HashSet<String>();
    for (var variants : operationsOf(service)) {
      var route = variants.getFirst();
      if (!names.add(route.method().getName())) {
        throw new IllegalStateException(route.method() + " needs a name that no other route has.");
      }
      document
          .withObjectProperty("paths")
          .withObjectProperty(route.path())
          .set(route.verb().toLowerCase(Locale.ROOT), Operation.of(variants, schemas));
    }
    document.withObject("/components").set("responses", Refusals.shared());
    document.withObject("/components/schemas").setAll(schemas.definitions());
    return document;
  }

  private static Iterable<List<Route>> operationsOf(String service) {
    return Stream.of(service, "platform")
        .flatMap(module -> Route.allIn("dev.holdfast." + module))
        .filter(route -> NO_API.stream().noneMatch(route.path()::startsWith))
        .sorted(comparing(Route::isShared))
        .collect(groupingBy(route -> route.verb() + route.path(), LinkedHashMap::new, toList()))
        .values();
  }
}
