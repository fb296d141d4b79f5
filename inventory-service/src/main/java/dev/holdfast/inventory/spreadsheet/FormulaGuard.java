package dev.holdfast.inventory.spreadsheet;

import java.util.regex.Pattern;

/**
 * Puts an apostrophe before text that a spreadsheet would run, and takes it off again. Text that
 * only looks guarded gets one too, so that {@code remove(add(text))} is always the text.
 */
final class FormulaGuard {
  // Where the list separator is a semicolon, Excel starts a new cell at each one, quoted or not.
  private static final String CELL_START = "(?<![^;])";
  private static final String FORMULA = "(?=['\"\\p{IsWhite_Space}]*+[-=+@－＝＋＠])";

  private static final Pattern UNGUARDED = Pattern.compile(CELL_START + FORMULA);
  private static final Pattern GUARD = Pattern.compile(CELL_START + "'" + FORMULA);

  private FormulaGuard() {}

  static String add(String text) {
    return UNGUARDED.matcher(text).replaceAll("'");
  }

  static String remove(String cell) {
    return cell.indexOf('\'') < 0 ? cell : GUARD.matcher(cell).replaceAll("");
  }
}
