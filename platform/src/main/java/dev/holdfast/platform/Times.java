package dev.holdfast.platform;

import com.ethlo.time.ITU;
import java.time.Instant;
import java.time.ZoneOffset;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/**
 * Reads and writes times as {@link Instant} itself does, but several times as fast. An order's way
 * through the saga has some twenty of them.
 */
public final class Times {
  private Times() {}

  public static String format(Instant time) {
    var utc = time.atOffset(ZoneOffset.UTC);
    int nanos = utc.getNano();
    int digits = nanos == 0 ? 0 : nanos % 1_000_000 == 0 ? 3 : nanos % 1000 == 0 ? 6 : 9;
    return ITU.formatUtc(utc, digits);
  }

  static JacksonModule module() {
    return new SimpleModule()
        .addSerializer(
            Instant.class,
            new ValueSerializer<>() {
              @Override
              public void serialize(
                  Instant time, JsonGenerator json, SerializationContext context) {
                json.writeString(format(time));
              }
            })
        .addDeserializer(
            Instant.class,
            new ValueDeserializer<>() {
              @Override
              public Instant deserialize(JsonParser json, DeserializationContext context) {
                return ITU.parseDateTime(json.getString()).toInstant();
              }
            });
  }
}
