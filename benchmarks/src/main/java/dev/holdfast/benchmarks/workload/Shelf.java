package dev.holdfast.benchmarks.workload;

import static dev.holdfast.benchmarks.workload.Shop.check;
import static java.util.stream.Collectors.joining;

import dev.holdfast.benchmarks.load.Run;
import java.util.List;
import java.util.stream.IntStream;

/** Products with the same stock each, and a tally of what the answers have promised of it. */
final class Shelf {
  /** The JSON fields of an order, as a template. It asks for up to {@code mostUnits} units. */
  record Basket(Shelf shelf, String fields, int mostUnits) {
    Basket with(String name, String json) {
      return new Basket(shelf, fields + ",\"" + name + "\":" + json, mostUnits);
    }

    Basket withUnique(String name) {
      return with(name, "\"{{n}}\"");
    }
  }

  private final String prefix;
  private final int products;
  private final long stock;
  private long promised;
  private long inDoubt;

  Shelf(String prefix, int products, long stock) {
    this.prefix = prefix;
    this.products = products;
    this.stock = stock;
  }

  long stock() {
    return stock;
  }

  List<String> skus() {
    return IntStream.rangeClosed(1, products).mapToObj(number -> prefix + "-" + number).toList();
  }

  Basket oneUnit() {
    return randomLines(1);
  }

  Basket randomLines(int most) {
    return new Basket(
        this, "\"lines\":[{{lines:%s:%d:%d}}]".formatted(prefix, products, most), most);
  }

  Basket firstLines(int count) {
    var lines = skus().stream().limit(count).map("{\"sku\":\"%s\",\"quantity\":1}"::formatted);
    return new Basket(this, lines.collect(joining(",", "\"lines\":[", "]")), count);
  }

  /** Adds a run to the tally, and fails unless the units now {@code reserved} agree with it. */
  void verify(Run run, int mostUnits, long reserved) {
    promised += run.units();
    inDoubt += run.inDoubt() * mostUnits;
    check(reserved <= products * stock, "%d units are reserved of %d", reserved, products * stock);
    check(
        promised <= reserved && reserved <= promised + inDoubt,
        "%d units are reserved, but the answers promised %d, with %d more in doubt",
        reserved,
        promised,
        inDoubt);
    check(
        run.answered(409) == 0 || reserved == products * stock,
        "%d orders were refused while there was stock",
        run.answered(409));
  }
}
