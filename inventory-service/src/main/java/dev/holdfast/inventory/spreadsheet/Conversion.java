package dev.holdfast.inventory.spreadsheet;

import java.util.Set;

/**
 * One way in which a spreadsheet takes text for a value, and saves it in another spelling. A cell
 * may be what is left of a SKU if the two have a value in common.
 */
interface Conversion {
  /** As in "after a spreadsheet took it for a number". */
  String noun();

  /** The values that a spreadsheet in some country would take this SKU for. */
  Set<?> takenFor(String sku);

  /** The values that one would save as this cell. */
  Set<?> savedAs(String cell);
}
