package dev.holdfast.platform;

import com.fasterxml.jackson.annotation.JsonInclude;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The JSON of events and stored documents: compact, and tolerant of fields that a later release has
 * added. Requests are read by {@link dev.holdfast.platform.input.StrictJson} instead.
 */
public final class Json {
  public static final JsonMapper MAPPER =
      builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .changeDefaultPropertyInclusion(
              include -> include.withValueInclusion(JsonInclude.Include.NON_NULL))
          .build();

  /** For answers, which spell their nulls out. */
  public static final JsonMapper ANSWERS = builder().build();

  private Json() {}

  private static JsonMapper.Builder builder() {
    return JsonMapper.builder().addModule(Times.module());
  }
}
