package dev.holdfast.inventory.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.input.InvalidField;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * A number as people type it, with either decimal mark and any thousands separator.
 *
 * @param decimalMark a point, a comma, or empty
 * @param ambiguous whether that mark could as well separate thousands, as in {@code 1,250}
 */
record TypedNumber(BigDecimal value, String decimalMark, boolean ambiguous) {
  private static final int LONGEST = 40;
  private static final BigDecimal HUGE = BigDecimal.valueOf(Long.MAX_VALUE);
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern NOT_DIGIT = Pattern.compile("[^-\\d]");
  private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern NUMBER =
      Pattern.compile(
          """
          (?<whole> -? (\\d* | [1-9]\\d{0,2} (?<thousands>[.,'’\\p{Zs}]) (\\d{2,3}\\k<thousands>)* \\d{3}))
          ( (?!\\k<thousands>) (?<mark>[.,]) (?<fraction>\\d+) )?
          (?<=\\d) (?<exponent>[eE][-+]?\\d\\d?)?
          """,
          Pattern.COMMENTS);

  static TypedNumber parse(String field, String typed) {
    Check.that(typed.length() <= LONGEST, field, "is too long for a number");
    var cell = narrow(typed);
    if (DIGITS.matcher(cell).matches()) return new TypedNumber(new BigDecimal(cell), "", false);

    var number = NUMBER.matcher(cell);
    Check.that(number.matches(), field, "is not a number: write one, or leave the cell empty");
    var whole = number.group("whole");
    var value =
        new BigDecimal(
            (number.group("thousands") == null ? whole : NOT_DIGIT.matcher(whole).replaceAll(""))
                + ("." + requireNonNullElse(number.group("fraction"), ""))
                + requireNonNullElse(number.group("exponent"), ""));
    Check.that(
        value.scale() >= 0,
        field,
        "may have been rounded by a spreadsheet: write out all its digits");
    return new TypedNumber(
        value, requireNonNullElse(number.group("mark"), ""), AMBIGUOUS.matcher(cell).matches());
  }

  /** {@code 12} or {@code 12.0}. */
  long toWhole(String field) {
    if (ambiguous) throw ambiguity(field, "write it without a thousands separator or decimals");
    Check.that(fits(0), field, "must be a whole number");
    return scaled(0);
  }

  /** Whether nothing but zeros follows so many decimals. */
  boolean fits(int decimals) {
    return value.scale() <= decimals || value.stripTrailingZeros().scale() <= decimals;
  }

  /**
   * In units of that decimal place. What would overflow stays out of any range, on its own side.
   */
  long scaled(int decimals) {
    return value.movePointRight(decimals).min(HUGE).max(HUGE.negate()).longValueExact();
  }

  InvalidField ambiguity(String field, String fix) {
    var asDecimal = value.stripTrailingZeros().toPlainString();
    return new InvalidField(
        field, "could mean " + value.unscaledValue() + " or " + asDecimal + ": " + fix);
  }

  /** Full-width forms only: NFKC would also turn {@code 12²} into 122. */
  private static String narrow(String text) {
    var characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char wide = characters[i];
      if (wide >= '！' && wide <= '～') characters[i] = (char) (wide - '！' + '!');
    }
    return new String(characters);
  }
}
