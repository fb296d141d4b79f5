package dev.holdfast.system.contracts;

import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The files in {@code contracts}, as a consumer gets them. */
final class Committed {
  private Committed() {}

  static Path file(String name) {
    return Path.of("../contracts", name);
  }

  static JsonNode read(String name) {
    return YAMLMapper.shared().readTree(file(name));
  }
}
