package dev.holdfast.inventory.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.platform.input.Check;
import java.time.Instant;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the spellings of a time that can mean only one instant. */
final class Times {
  private static final Pattern DAY_FIRST = Pattern.compile("^(\\d\\d?)\\.(\\d\\d?)\\.(\\d{4})");
  private static final Pattern SLASHED = Pattern.compile("\\d\\d?[/-]\\d\\d?[/-]\\d{2,4}\\b");
  private static final Pattern TIME =
      Pattern.compile(
          """
          (?<year>\\d{4}) [-/.] (?<month>\\d\\d?) [-/.] (?<day>\\d\\d?)
          ( (T|,?\\s+) (?<hour>\\d\\d?) (?<rest>:\\d\\d (:\\d\\d ([.,]\\d{1,9})? )? )
            \\s* (?<utc>Z$|UTC|GMT)?
            ( (?<sign>[-+]) (?<offsetHours>\\d\\d??) (:?(?<offsetMinutes>\\d\\d))? )? )?
          """,
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

  private Times() {}

  static Instant parse(String field, String cell) {
    Check.that(
        !SLASHED.matcher(cell).lookingAt(),
        field,
        "could have the day or the month first: write it like 2027-03-01T10:00:00+01:00");
    var time = TIME.matcher(DAY_FIRST.matcher(cell).replaceFirst("$3-$2-$1"));
    if (!time.matches()) return Check.time(field, cell);
    Check.that(
        time.group("utc") != null || time.group("sign") != null,
        field,
        "has no offset from UTC: write it like 2027-03-01T10:00:00+01:00, or with Z for UTC");
    return Check.time(
        field,
        time.group("year")
            + ("-" + twoDigits(time.group("month")))
            + ("-" + twoDigits(time.group("day")))
            + ("T" + twoDigits(time.group("hour")) + time.group("rest").replace(',', '.'))
            + (requireNonNullElse(time.group("sign"), "+") + twoDigits(time.group("offsetHours")))
            + (":" + twoDigits(time.group("offsetMinutes"))));
  }

  private static String twoDigits(@Nullable String digits) {
    return digits == null ? "00" : "0".repeat(2 - digits.length()) + digits;
  }
}
