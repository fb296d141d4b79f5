package dev.holdfast.order.api;

import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.input.Check;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;

/** A line of a request that places an order or returns part of one. */
public record RequestedLine(String sku, Integer quantity) {
  public RequestedLine {
    sku = Check.sku("sku", sku);
    quantity = Check.range("quantity", quantity, 1, Limits.QUANTITY);
  }

  /** Sums the lines of each SKU, at the place of its first. */
  public static List<Item> summed(List<RequestedLine> lines) {
    var quantities = new LinkedHashMap<String, Integer>();
    for (var line : lines) {
      int sum = quantities.merge(line.sku(), line.quantity(), Integer::sum);
      Check.that(
          sum <= Limits.QUANTITY, "lines", "must add up to at most 1000000 units of one SKU");
    }
    return quantities.entrySet().stream()
        .map(entry -> new Item(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** The same for all lists that ask for the same units, in whatever order. */
  public static List<Item> meaning(List<Item> summed) {
    return summed.stream().sorted(Comparator.comparing(Item::sku)).toList();
  }
}
