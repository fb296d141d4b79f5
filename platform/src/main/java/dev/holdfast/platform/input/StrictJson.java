package dev.holdfast.platform.input;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * Reads requests so that a typo never changes a price: no unknown or repeated field, no value of
 * another type, no control character. Every refusal is a 400 that names the field.
 */
public final class StrictJson {
  public static final Pattern UUID_TEXT =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private static final String WHOLE_BODY = "body";

  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(16)
                          .maxNumberLength(64)
                          // A megabyte of "{}," would become 30 MB of objects. No request needs
                          // half as many.
                          .maxTokenCount(20_000)
                          .build())
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .addModule(
              new SimpleModule()
                  .addDeserializer(String.class, fromText(text -> Check.printable("", text)))
                  .addDeserializer(Instant.class, fromText(text -> Check.time("", text)))
                  .addDeserializer(UUID.class, fromText(StrictJson::uuid)))
          .build();

  private StrictJson() {}

  /** A body of {@code null} is an absent one: generated clients send that for an optional body. */
  public static @Nullable Object read(byte[] body, Type type) {
    return explainingFailure(() -> MAPPER.readValue(body, MAPPER.constructType(type)));
  }

  /**
   * Applies a {@code PATCH} body, in which null clears a field, and checks the result as a whole.
   */
  public static <T> T patch(T current, JsonNode changes, Class<T> type) {
    Check.that(changes.isObject(), WHOLE_BODY, "must be an object");
    var merged = MAPPER.valueToTree(current).asObject().setAll(changes.asObject());
    return requireNonNull(explainingFailure(() -> MAPPER.treeToValue(merged, type)));
  }

  private static <T> @Nullable T explainingFailure(Supplier<T> read) {
    try {
      return read.get();
    } catch (JacksonException failure) {
      var path = new StringBuilder();
      for (var step : failure.getPath()) {
        var name = step.getPropertyName();
        path.append(name == null ? "[" + step.getIndex() + "]" : "." + name);
      }
      if (failure.getCause() instanceof InvalidField invalid && !invalid.field().isEmpty()) {
        path.append('.').append(invalid.field());
      }
      var field = path.indexOf(".") == 0 ? path.substring(1) : WHOLE_BODY + path;
      throw new InvalidField(field, complaint(failure));
    }
  }

  private static String complaint(JacksonException failure) {
    if (failure.getCause() instanceof InvalidField invalid) return invalid.complaint();
    return switch (failure) {
      case UnrecognizedPropertyException unknown -> "is not a field of this request";
      case StreamConstraintsException excess ->
          "is nested too deeply, or has too many values or digits";
      case InputCoercionException overflow -> "is out of range";
      case MismatchedInputException mismatch when mismatch.getTargetType() != null ->
          "must be " + describe(mismatch.getTargetType());
      default -> "is not valid JSON: " + failure.getOriginalMessage();
    };
  }

  /** A type in the words of a complaint: "must be an integer". */
  public static String describe(Class<?> type) {
    if (type == UUID.class) return "a UUID";
    if (Set.of(int.class, Integer.class, long.class, Long.class).contains(type))
      return "an integer";
    if (type == boolean.class || type == Boolean.class) return "true or false";
    if (Number.class.isAssignableFrom(type)) return "a number";
    if (Collection.class.isAssignableFrom(type)) return "a list";
    return type.isEnum() ? "one of " + Arrays.toString(type.getEnumConstants()) : "one object";
  }

  private static UUID uuid(String text) {
    Check.that(UUID_TEXT.matcher(text).matches(), "", "must be a UUID");
    return UUID.fromString(text);
  }

  private static <T> ValueDeserializer<T> fromText(Function<String, T> parse) {
    return new ValueDeserializer<>() {
      @Override
      public T deserialize(JsonParser parser, DeserializationContext context) {
        Check.that(parser.hasToken(JsonToken.VALUE_STRING), "", "must be a string");
        return parse.apply(parser.getString());
      }
    };
  }
}
