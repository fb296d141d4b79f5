package dev.holdfast.inventory.spreadsheet;

import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns {@code 1:18} into {@code 01:18} or {@code 1:18:00 AM}. */
final class TimeConversion implements Conversion {
  private static final Pattern TYPED = Pattern.compile("(\\d{1,2}):(\\d{1,2})");
  private static final Pattern SAVED = Pattern.compile("(\\d{1,2}):(\\d\\d)(:00)?( AM)?");

  @Override
  public String noun() {
    return "a time";
  }

  @Override
  public Set<Duration> takenFor(String sku) {
    return read(TYPED, sku);
  }

  @Override
  public Set<Duration> savedAs(String cell) {
    return read(SAVED, cell);
  }

  private static Set<Duration> read(Pattern form, String text) {
    var time = form.matcher(text);
    if (!time.matches()) return Set.of();
    return Set.of(
        Duration.ofHours(Long.parseLong(time.group(1))).plusMinutes(Long.parseLong(time.group(2))));
  }
}
