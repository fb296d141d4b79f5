package dev.holdfast.system.contracts;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A JSON Schema that checks formats, and refuses the unknown fields that a consumer must allow. */
final class StrictSchema {
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          registry ->
              registry.schemaRegistryConfig(
                  SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

  private final Schema schema;

  StrictSchema(JsonNode source) {
    var closed = source.deepCopy();
    close(closed);
    schema = REGISTRY.getSchema(closed);
    schema.initializeValidators();
  }

  List<String> complaints(JsonNode value) {
    return schema.validate(value).stream().map(Object::toString).toList();
  }

  private static void close(JsonNode node) {
    node.forEach(StrictSchema::close);
    if (node.has("properties")) ((ObjectNode) node).put("additionalProperties", false);
  }
}
