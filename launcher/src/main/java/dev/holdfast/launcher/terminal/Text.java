package dev.holdfast.launcher.terminal;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words and numbers as a terminal should show them. */
public final class Text {
  /** What moves the cursor, reorders a line or hides. Some scripts need the two joiners. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\x{200C}\\x{200D}]]");

  private Text() {}

  /** Spells out each character that a terminal would obey instead of showing. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement("<U+%04X>".formatted(found.group().codePointAt(0))));
  }

  /** Quoted, if a shell would not take it as one word and literally. */
  public static String shellWord(String text) {
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as {@code 1 order} or {@code 5,000 orders}. */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }
}
