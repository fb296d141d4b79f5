package dev.holdfast.system.spreadsheets;

import static java.util.stream.Collectors.joining;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.Shop;
import dev.holdfast.testing.Answer;
import dev.holdfast.testing.Client;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Imports and exports, as an admin. */
final class Sheets {
  static final Client ADMIN = Shop.admin(Service.INVENTORY);
  static final Client CSV = ADMIN.header("Content-Type", "text/csv");

  private Sheets() {}

  static Answer importing(Object file) {
    return CSV.post("/product-imports", file);
  }

  static String export(String query) {
    return ADMIN.header("Accept", "text/csv").get("/products" + query).expect(200).body();
  }

  static String file(String header, int rows, IntFunction<String> row) {
    return IntStream.range(0, rows).mapToObj(row).collect(joining("\n", header + "\n", "\n"));
  }

  /** Each as {@code line: detail}. */
  static List<String> errors(Answer refusal) {
    return refusal
        .expect(400, "INVALID_IMPORT")
        .json()
        .get("errors")
        .valueStream()
        .map(error -> error.get("line").intValue() + ": " + error.get("detail").stringValue())
        .toList();
  }

  static List<Long> createdAndUpdated(Answer answer) {
    return List.of(answer.expect(200).number("/created"), answer.number("/updated"));
  }
}
