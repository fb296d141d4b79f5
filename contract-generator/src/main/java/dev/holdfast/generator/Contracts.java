package dev.holdfast.generator;

import dev.holdfast.contracts.EventType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The text of each generated file, by its path within {@code contracts}. */
record Contracts(SortedMap<String, String> files) {
  private static final String GENERATED = "glob:{asyncapi.yaml,openapi/*.yaml,schemas/*.json}";

  static Contracts fromCode() {
    var files = new TreeMap<String, String>();
    for (var service : List.of("order", "inventory", "coupon")) {
      files.put("openapi/" + service + "-service.yaml", Documents.yaml(OpenApi.of(service)));
    }
    files.put("asyncapi.yaml", Documents.yaml(AsyncApi.document()));
    for (var type : EventType.values()) {
      files.put(AsyncApi.schemaFile(type), Documents.json(AsyncApi.schema(type)));
    }
    return new Contracts(files);
  }

  static Contracts read(Path folder) throws IOException {
    var files = new TreeMap<String, String>();
    var generated = folder.getFileSystem().getPathMatcher(GENERATED);
    try (var all = Files.walk(folder, 2)) {
      for (var name : all.map(folder::relativize).filter(generated::matches).toList()) {
        files.put(name.toString(), Files.readString(folder.resolve(name)));
      }
    }
    return new Contracts(files);
  }

  /** Touches only the files that differ. */
  void write(Path folder) throws IOException {
    for (var name : differencesFrom(read(folder))) {
      var file = folder.resolve(name);
      var text = files.get(name);
      Files.createDirectories(Objects.requireNonNull(file.getParent()));
      if (text == null) Files.delete(file);
      else Files.writeString(file, text);
    }
  }

  List<String> differencesFrom(Contracts other) {
    return Stream.concat(files.keySet().stream(), other.files.keySet().stream())
        .distinct()
        .filter(name -> !Objects.equals(files.get(name), other.files.get(name)))
        .toList();
  }

  /** What would break a consumer that was written against the earlier files. */
  List<String> breachesOf(Contracts earlier) {
    return promises().breachesOf(earlier.promises());
  }

  private Promises promises() {
    var promises = new Promises();
    files.forEach((name, text) -> new PromiseReader(Documents.parse(text), promises).read(name));
    return promises;
  }
}
