package dev.holdfast.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimesTest {
  @Test
  void timesAreSpelledAsTheJdkSpellsThemAndReadBack() {
    var random = new Random(1);
    long first = Instant.parse("0001-01-01T00:00:00Z").getEpochSecond();
    long last = Instant.parse("9999-12-31T23:59:59Z").getEpochSecond();
    for (int i = 0; i < 10_000; i++) {
      int precision = List.of(1, 1000, 1_000_000, 1_000_000_000).get(i % 4);
      int nanos = random.nextInt(1_000_000_000) / precision * precision;
      var time = Instant.ofEpochSecond(random.nextLong(first, last + 1), nanos);

      var json = Json.MAPPER.writeValueAsString(time);

      assertThat(json).isEqualTo("\"" + time + "\"");
      assertThat(Json.MAPPER.readValue(json, Instant.class)).isEqualTo(time);
    }
  }
}
