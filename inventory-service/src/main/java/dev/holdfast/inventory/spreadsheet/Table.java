package dev.holdfast.inventory.spreadsheet;

import static dev.holdfast.inventory.spreadsheet.ImportErrors.quote;

import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.input.InvalidField;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sorts the cells of each line under the header's columns. */
final class Table {
  private static final int COLUMNS = Column.values().length;
  private static final Pattern BREAK = Pattern.compile("(?<! ) *+[\\t-\\r]\\s*+");
  private static final Pattern SPLIT_NUMBER = Pattern.compile("\\d+,\\d{1,3}(\\.\\d+)?");

  private final Header header;
  private final ImportErrors errors;
  private final List<String> titles;
  private final Map<Column, Integer> positions = new EnumMap<>(Column.class);
  private final Map<Integer, String> ignored = new TreeMap<>();
  private int lastTitled;
  private boolean hasDecimalPoints;
  private boolean hasDecimalCommas;

  Table(Header header, ImportErrors errors) {
    this.header = header;
    this.errors = errors;
    this.titles = header.titles().stream().map(Table::tidy).toList();
    for (int position = 0; position < titles.size(); position++) {
      if (!titles.get(position).isEmpty()) addColumn(position);
    }
  }

  /** Trimmed, in NFC, and on one line: a line break or a tab in a cell is only layout. */
  static String tidy(String cell) {
    if (isPlain(cell)) return cell.trim();
    return Check.normalize(BREAK.matcher(cell).replaceAll(" "));
  }

  /** Empty if the line has an error that would make any other finding a guess. */
  Optional<Row> toRow(int line, List<String> cells) {
    if (!fitsHeader(line, cells)) return Optional.empty();
    var sorted = new String[COLUMNS];
    Arrays.fill(sorted, "");
    boolean readable = true;
    for (var entry : positions.entrySet()) {
      var cell = cellAt(entry.getValue(), cells);
      try {
        sorted[entry.getKey().index()] = toText(entry.getKey(), cell);
      } catch (InvalidField invalid) {
        errors.add(line, ImportErrors.describe(invalid, cell));
        readable = false;
      }
    }
    if (!readable) return Optional.empty();
    var row = new Row(line, List.of(sorted));
    hasDecimalPoints |= Prices.hasDecimalMark(row.cell(Column.PRICE), '.');
    hasDecimalCommas |= Prices.hasDecimalMark(row.cell(Column.PRICE), ',');
    return Optional.of(row);
  }

  List<String> ignoredColumns() {
    return List.copyOf(ignored.values());
  }

  Prices prices() {
    return Prices.inFile(header.separator(), hasDecimalPoints, hasDecimalCommas);
  }

  private void addColumn(int position) {
    var title = titles.get(position);
    var column = Column.titled(title);
    lastTitled = position;
    if (column.isEmpty()) {
      ignored.put(position, title);
      return;
    }
    var earlier = positions.putIfAbsent(column.get(), position);
    if (earlier != null) {
      errors.add(
          header.line(),
          "The column %s is there twice, as %s and %s: remove one."
              .formatted(column.get().title(), quote(titles.get(earlier)), quote(title)));
    }
  }

  private static String toText(Column column, String cell) {
    // Unlike a name's, a SKU's line break is refused: a space in its place would be another SKU.
    if (column == Column.SKU) {
      var sku = FormulaGuard.remove(Check.normalize(cell));
      Check.that(!sku.isEmpty(), column.title(), "is empty: fill it in, or remove the row");
      return Check.sku(column.title(), sku);
    }
    return Check.printable(column.title(), FormulaGuard.remove(tidy(cell)));
  }

  private boolean fitsHeader(int line, List<String> cells) {
    for (int position = 0; position < cells.size(); position++) {
      if (position <= lastTitled && !titles.get(position).isEmpty()) continue;
      var cell = tidy(cells.get(position));
      if (cell.isEmpty()) continue;
      if (position > lastTitled) return tooWide(line, quote(cell) + " is under no column");
      ignored.putIfAbsent(position, "column " + (position + 1));
    }
    if (cells.size() <= titles.size() || header.separator() != ',') return true;
    // Empty cells past the header are harmless, unless a number's own comma pushed them there.
    return Stream.of(Column.PRICE, Column.MAX_PER_CUSTOMER, Column.ON_HAND)
        .flatMap(column -> Stream.ofNullable(positions.get(column)))
        .map(position -> cellAt(position, cells) + "," + cellAt(position + 1, cells))
        .filter(SPLIT_NUMBER.asMatchPredicate())
        .findFirst()
        .map(number -> tooWide(line, quote(number) + " could be one number or two"))
        .orElse(true);
  }

  private boolean tooWide(int line, String finding) {
    errors.add(
        line,
        "The row has more cells than the header, and %s: put quotes around a cell that holds the separator."
            .formatted(finding));
    return false;
  }

  private static String cellAt(int position, List<String> cells) {
    return position < cells.size() ? cells.get(position) : "";
  }

  private static boolean isPlain(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (cell.charAt(i) < ' ' || cell.charAt(i) > '~') return false;
    }
    return true;
  }
}
