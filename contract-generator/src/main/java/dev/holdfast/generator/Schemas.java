package dev.holdfast.generator;

import static dev.holdfast.generator.Documents.described;
import static dev.holdfast.generator.Documents.object;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.apidocs.Default;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Derives JSON Schemas from records: nullness says what is required, and Javadoc what it means. */
final class Schemas {
  private static final Map<Class<?>, ObjectNode> SCALARS =
      Map.of(
          String.class, ofType("string"),
          UUID.class, ofType("string").put("format", "uuid"),
          Instant.class, ofType("string").put("format", "date-time"),
          Boolean.class, ofType("boolean"),
          Integer.class, ofType("integer").put("format", "int32"),
          Long.class, ofType("integer").put("format", "int64"),
          // Generators would read an integer with no format into 32 bits.
          BigInteger.class, ofType("number").put("multipleOf", 1),
          BigDecimal.class, ofType("number"),
          JsonNode.class, object(),
          Object.class, object());

  private final String location;
  private final SortedMap<String, ObjectNode> definitions = new TreeMap<>();
  private final Map<String, Class<?>> owners = new HashMap<>();

  /**
   * @param location what a reference has before a name, such as {@code #/definitions/}
   */
  Schemas(String location) {
    this.location = location;
  }

  static ObjectNode ofType(String name) {
    return object().put("type", name);
  }

  /** Every record and enum that has been referred to so far. */
  SortedMap<String, ObjectNode> definitions() {
    return definitions;
  }

  ObjectNode of(Type type, Spelling spelling) {
    return of(ResolvableType.forType(type), spelling);
  }

  ObjectNode of(ResolvableType type, Spelling spelling) {
    var raw = ClassUtils.resolvePrimitiveIfNecessary(type.toClass());
    var scalar = SCALARS.get(raw);
    if (scalar != null) return scalar.deepCopy();
    if (raw.isEnum()) return define(SchemaNames.of(raw), raw, () -> choice(raw));
    if (raw.isRecord()) {
      return define(SchemaNames.of(type, spelling), raw, () -> inline(type, spelling));
    }
    if (Collection.class.isAssignableFrom(raw)) {
      return ofType("array").set("items", of(type.getGeneric(), spelling));
    }
    if (Map.class.isAssignableFrom(raw)) {
      var value = of(type.getGeneric(1), spelling);
      return ofType("object")
          .set("additionalProperties", spelling.isInput() ? orNull(value) : value);
    }
    throw new IllegalArgumentException(type + " has no schema: use a record.");
  }

  /** A record's own schema, rather than a reference to it. */
  ObjectNode inline(ResolvableType type, Spelling spelling) {
    var schema = described(ofType("object"), Prose.of(type.toClass()));
    addFields(schema, type, spelling, spelling == Spelling.PATCH);
    return spelling.isInput() ? schema.put("additionalProperties", false) : schema;
  }

  private ObjectNode define(String name, Class<?> type, Supplier<ObjectNode> definition) {
    var owner = owners.putIfAbsent(name, type);
    if (owner == null) {
      definitions.put(name, definition.get());
    } else if (owner != type) {
      throw new IllegalStateException(owner + " and " + type + " both have the schema " + name);
    }
    return Documents.ref(location + name);
  }

  /** Each new rule brings a new rejection, which must break no client. So that list is open. */
  private static ObjectNode choice(Class<?> type) {
    var schema = ofType("string");
    var description = new StringBuilder(Prose.of(type)).append('\n');
    var values = Json.ANSWERS.createArrayNode();
    for (var constant : type.getEnumConstants()) {
      var value = Json.ANSWERS.valueToTree(constant).asString();
      var meaning = Prose.of((Enum<?>) constant);
      values.add(value);
      if (!meaning.isEmpty()) description.append("\n- `%s`: %s".formatted(value, meaning));
    }
    return described(schema, description.toString().strip())
        .set(type == Rejection.class ? "examples" : "enum", values);
  }

  private void addFields(
      ObjectNode object, ResolvableType owner, Spelling spelling, boolean mayBeAbsent) {
    for (var field : owner.toClass().getRecordComponents()) {
      var type = ResolvableType.forType(field.getGenericType(), owner);
      boolean nullable = field.getAnnotatedType().isAnnotationPresent(Nullable.class);
      if (field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
        addFields(object, type, spelling, mayBeAbsent || nullable);
        continue;
      }
      var fallback = spelling.isInput() ? field.getAnnotation(Default.class) : null;
      boolean optional = nullable || fallback != null;
      var schema = of(type, spelling);
      if (hasNullableItems(field)) schema.set("items", orNull(schema.withObjectProperty("items")));
      if (optional && spelling != Spelling.EVENT) schema = orNull(schema);
      if (fallback != null && spelling == Spelling.REQUEST) {
        schema.set("default", Json.MAPPER.readTree(fallback.value()));
      }
      object
          .withObjectProperty("properties")
          .set(nameOf(field), described(schema, Prose.of(field)));
      if (!mayBeAbsent && (!optional || spelling == Spelling.ANSWER)) {
        object.withArrayProperty("required").add(nameOf(field));
      }
    }
  }

  private static ObjectNode orNull(ObjectNode schema) {
    if (schema.has("$ref")) {
      var either = object();
      either.putArray("anyOf").add(schema).add(ofType("null"));
      return either;
    }
    var type = schema.get("type");
    if (type != null) schema.putArray("type").add(type).add("null");
    return schema;
  }

  private static boolean hasNullableItems(RecordComponent field) {
    return Collection.class.isAssignableFrom(field.getType())
        && field.getAnnotatedType() instanceof AnnotatedParameterizedType list
        && list.getAnnotatedActualTypeArguments()[0].isAnnotationPresent(Nullable.class);
  }

  private static String nameOf(RecordComponent field) {
    var renamed = field.getAccessor().getAnnotation(JsonProperty.class);
    return renamed == null ? field.getName() : renamed.value();
  }
}
