package dev.holdfast.generator;

import static dev.holdfast.generator.Documents.ref;

import dev.holdfast.contracts.EventType;
import java.util.Locale;
import org.springframework.core.ResolvableType;
import tools.jackson.databind.node.ObjectNode;

/** The AsyncAPI document, and for each event a JSON Schema that needs no other file. */
final class AsyncApi {
  private AsyncApi() {}

  static ObjectNode document() {
    var document = Documents.template("asyncapi.yaml");
    for (var type : EventType.values()) {
      var name = type.topic().name().toLowerCase(Locale.ROOT);
      var channel = document.withObject("/channels/" + name);
      channel.put("address", type.topic().kafkaName());
      channel.withObjectProperty("messages").set(type.recordClass().getSimpleName(), message(type));
      var operation = document.withObject("/operations/" + name);
      operation.put("action", "send").set("channel", ref("#/channels/" + name));
    }
    return document;
  }

  static String schemaFile(EventType type) {
    return "schemas/" + type.ceType() + ".json";
  }

  /** Draft 7 is the one that every AsyncAPI tool reads. */
  static ObjectNode schema(EventType type) {
    var schemas = new Schemas("#/definitions/");
    var schema = Documents.object().put("$schema", "http://json-schema.org/draft-07/schema#");
    schema.put("title", type.recordClass().getSimpleName());
    schema.setAll(schemas.inline(ResolvableType.forClass(type.recordClass()), Spelling.EVENT));
    schemas.definitions().forEach((name, it) -> schema.withObject("/definitions").set(name, it));
    return schema;
  }

  private static ObjectNode message(EventType type) {
    var message = Documents.object().put("name", type.ceType());
    Documents.described(message, Prose.of(type.recordClass()));
    var headers = message.putObject("headers").put("type", "object");
    headers.putArray("allOf").add(ref("#/components/schemas/Headers"));
    headers.withObject("/properties/ce_type").put("const", type.ceType());
    message.withObject("/bindings/kafka").set("key", ref("#/components/schemas/Key"));
    var payload = message.putObject("payload");
    payload.put("schemaFormat", "application/schema+json;version=draft-07");
    payload.set("schema", ref(schemaFile(type)));
    return message;
  }
}
