package dev.holdfast.inventory.spreadsheet;

import static java.util.Comparator.comparingInt;

import dev.holdfast.platform.input.InvalidField;
import dev.holdfast.platform.problem.Problem;
import java.util.ArrayList;
import java.util.List;

/**
 * What is wrong with a file: the errors of its earliest lines, in whatever order they are found.
 */
final class ImportErrors {
  static final int MOST_LISTED = 100;
  private static final int LONGEST_QUOTE = 80;

  record LineError(int line, String detail) {}

  private final List<LineError> earliest = new ArrayList<>();
  private int count;

  void add(int line, String detail) {
    count++;
    if (isFull() && line >= earliest.getLast().line()) return;
    earliest.add(new LineError(line, detail));
    earliest.sort(comparingInt(LineError::line));
    if (earliest.size() > MOST_LISTED) earliest.removeLast();
  }

  boolean isFull() {
    return earliest.size() == MOST_LISTED;
  }

  boolean isEmpty() {
    return count == 0;
  }

  List<LineError> listed() {
    return List.copyOf(earliest);
  }

  void throwIfAny() {
    if (!isEmpty()) throw toProblem().toException();
  }

  Problem toProblem() {
    var detail = "The file has " + count + (count == 1 ? " error" : " errors");
    if (count > MOST_LISTED) detail += ", of which the first " + MOST_LISTED + " are listed";
    return Problem.of(400, "INVALID_IMPORT", detail + ". Nothing was changed.")
        .with("errors", listed());
  }

  /** Reads as a sentence: {@code on_hand "n/a" is not a number}. */
  static String describe(InvalidField invalid, String cell) {
    var value = cell.isBlank() ? "" : " " + quote(cell);
    return invalid.field() + value + " " + invalid.complaint() + ".";
  }

  /** A cell as a message shows it: short, and harmless in a terminal. */
  static String quote(String cell) {
    var quoted = new StringBuilder("\"");
    cell.codePoints()
        .limit(LONGEST_QUOTE)
        .map(
            c ->
                Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE
                    ? '\uFFFD'
                    : c)
        .forEach(quoted::appendCodePoint);
    if (cell.codePointCount(0, cell.length()) > LONGEST_QUOTE) quoted.append('…');
    return quoted.append('"').toString();
  }
}
