package dev.holdfast.inventory.spreadsheet;

import java.util.List;

/**
 * One product's line of a file, still as text.
 *
 * @param cells one for each {@link Column}: trimmed, printable, and empty where the file has none
 */
record Row(int line, List<String> cells) {
  String cell(Column column) {
    return cells.get(column.index());
  }

  boolean has(Column column) {
    return !cell(column).isEmpty();
  }

  String sku() {
    return cell(Column.SKU);
  }
}
