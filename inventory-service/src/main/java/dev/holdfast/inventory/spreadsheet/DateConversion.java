package dev.holdfast.inventory.spreadsheet;

import java.time.Month;
import java.time.Year;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns {@code 3-4} into {@code 4-Mar}, {@code 03. Apr} or {@code 3/4/2027}, and {@code SEPT2} into
 * {@code 2-Sep}.
 *
 * @param thisYear what a spreadsheet adds to a date that has none
 */
record DateConversion(Year thisYear) implements Conversion {
  private static final Pattern TYPED =
      Pattern.compile("((\\d{1,4}(?!\\d)|\\p{IsLatin}++)[-/., 年月日년월일]*+){2,3}");
  private static final Pattern PART = Pattern.compile("\\d+|\\p{IsLatin}+");
  // With its month in words, and not in capitals, or else as three numbers.
  private static final Pattern SAVED =
      Pattern.compile(".*[\\p{Ll}月월].*|(?=.{6})\\d+([-/.]) ?\\d+\\1 ?\\d+\\.?");
  private static final Map<String, Integer> MONTHS = monthsByName();
  private static final int NONE = -1;

  /** Where a country puts each part. */
  private enum Layout {
    DMY(2, 1, 0),
    MDY(2, 0, 1),
    YMD(0, 1, 2);

    final int year;
    final int month;
    final int day;

    Layout(int year, int month, int day) {
      this.year = year;
      this.month = month;
      this.day = day;
    }
  }

  /** A date is saved with the parts that were typed, or whole. So set-1 never becomes set-27. */
  private enum Shown {
    DAY_AND_MONTH,
    MONTH_AND_YEAR,
    WHOLE
  }

  /** One spreadsheet reads and saves in one layout, so 1/2/2027 never becomes 2/1/2027. */
  private record Reading(Layout country, Shown shown, int yearOfCentury, int month, int day) {
    Reading {
      int century = yearOfCentury / 100;
      yearOfCentury = century == 0 || century == 19 || century == 20 ? yearOfCentury % 100 : NONE;
    }

    Reading whole() {
      return new Reading(country, Shown.WHOLE, yearOfCentury, month, day);
    }

    boolean isDate() {
      return yearOfCentury != NONE && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    }
  }

  @Override
  public String noun() {
    return "a date";
  }

  @Override
  public Set<?> takenFor(String sku) {
    return read(sku).stream()
        .flatMap(reading -> Stream.of(reading, reading.whole()))
        .collect(Collectors.toSet());
  }

  @Override
  public Set<?> savedAs(String cell) {
    var readings = read(cell);
    return readings.isEmpty() || SAVED.matcher(cell).matches() ? readings : Set.of();
  }

  private Set<Reading> read(String text) {
    if (!TYPED.matcher(text).matches()) return Set.of();
    var parts = PART.matcher(text).results().map(MatchResult::group).toList();
    return Stream.of(Layout.values())
        .flatMap(country -> parts.size() == 2 ? ofTwo(parts, country) : ofThree(parts, country))
        .filter(Reading::isDate)
        .collect(Collectors.toSet());
  }

  /** A month, with a day or a year. */
  private Stream<Reading> ofTwo(List<String> parts, Layout country) {
    var ordered = country == Layout.DMY ? parts.reversed() : parts;
    if (number(ordered.getFirst()) > 12 || isWord(ordered.getLast())) ordered = ordered.reversed();
    int month = month(ordered.getFirst());
    int other = number(ordered.getLast());
    var asDay = new Reading(country, Shown.DAY_AND_MONTH, thisYear.getValue(), month, other);
    var asYear = new Reading(country, Shown.MONTH_AND_YEAR, other, month, 1);
    if (isWord(ordered.getFirst())) return Stream.of(asDay, asYear);
    return Stream.of(asDay.isDate() ? asDay : asYear);
  }

  private static Stream<Reading> ofThree(List<String> parts, Layout country) {
    var layout = layoutOf(parts, country);
    return Stream.of(
        new Reading(
            country,
            Shown.WHOLE,
            number(parts.get(layout.year)),
            month(parts.get(layout.month)),
            number(parts.get(layout.day))));
  }

  /** A month's name, or a year in front, overrules the country's habit. */
  private static Layout layoutOf(List<String> parts, Layout country) {
    if (isWord(parts.getFirst())) return Layout.MDY;
    if (number(parts.getFirst()) > 31) return Layout.YMD;
    return isWord(parts.get(1)) ? Layout.DMY : country;
  }

  private static boolean isWord(String part) {
    return !Character.isDigit(part.charAt(0));
  }

  private static int number(String part) {
    return isWord(part) ? NONE : Integer.parseInt(part);
  }

  private static int month(String part) {
    return MONTHS.getOrDefault(part.toLowerCase(Locale.ROOT), number(part));
  }

  /** Each name and its beginnings, and the two short forms that are not beginnings. */
  private static Map<String, Integer> monthsByName() {
    var months = new HashMap<>(Map.of("mrz", 3, "mrt", 3));
    for (var language : List.of("de", "en", "es", "fr", "it", "nl", "pt")) {
      for (var month : Month.values()) {
        var name = month.getDisplayName(TextStyle.FULL, Locale.of(language));
        for (int end = 3; end <= name.length(); end++) {
          months.put(name.substring(0, end).toLowerCase(Locale.ROOT), month.getValue());
        }
      }
    }
    return Map.copyOf(months);
  }
}
