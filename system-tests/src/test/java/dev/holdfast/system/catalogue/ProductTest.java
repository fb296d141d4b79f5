package dev.holdfast.system.catalogue;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.ledger;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.stock;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Client.encode;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class ProductTest {
  private static final Map<String, Object> MUG =
      Map.of("name", "Mug", "price", 1250, "currency", "EUR");
  private static final Map<String, Object> OPTIONAL_FIELDS =
      Map.of(
          "brand", "Acme",
          "active", false,
          "maxPerCustomer", 2,
          "saleStartsAt", "2027-03-01T10:00:00Z",
          "saleEndsAt", "2027-03-02T10:00:00.000001Z");

  private final Client admin = inventory("ops", "admin");

  @Test
  void putCreatesAProductWithNoStock() {
    var sku = unique("MUG");

    var created = admin.put("/products/" + sku, mugWith(OPTIONAL_FIELDS)).expect(201);

    var expected =
        """
        {"sku": "%s", "name": "Mug", "brand": "Acme", "price": 1250, "currency": "EUR",
         "active": false, "maxPerCustomer": 2, "saleStartsAt": "2027-03-01T10:00:00Z",
         "saleEndsAt": "2027-03-02T10:00:00.000001Z",
         "available": 0, "onHand": 0, "reserved": 0, "shortfall": 0, "countedAt": null}"""
            .formatted(sku);
    assertThat(created.json())
        .isEqualTo(JsonMapper.shared().readTree(expected))
        .isEqualTo(stock(sku).json());
  }

  @Test
  void putReplacesEveryFieldAndPatchOnlyThoseGivenAndNeitherTouchesStock() {
    var sku = product(500, 9);
    var path = "/products/" + sku;
    place("ada", basket(sku, 2)).expect(201);
    admin.put(path, mugWith(OPTIONAL_FIELDS)).expect(200);

    admin.patch(path, "{\"price\": 900, \"saleEndsAt\": null}").expect(200);
    var patched = stock(sku);
    assertThat(patched.number("/price")).isEqualTo(900);
    assertThat(patched.text("/brand")).isEqualTo("Acme");
    assertThat(patched.text("/saleEndsAt")).isNull();

    admin.put(path, MUG).expect(200);
    var replaced = stock(sku);
    assertThat(replaced.text("/brand")).isNull();
    assertThat(replaced.json().get("active").booleanValue()).isTrue();
    assertStock(sku, 9, 2);
  }

  @Test
  void onlyAdminAndTheWarehouseSeeTheFiguresAndInactiveProducts() {
    var path = "/products/" + product(500, 9);
    var warehouse = inventory("depot", "warehouse");
    var others = List.of(inventory("ada"), inventory("shop", "storefront"));

    assertThat(warehouse.get(path).number("/onHand")).isEqualTo(9);
    for (var caller : others) {
      assertThat(caller.get(path).json().propertyNames())
          .contains("available")
          .doesNotContain("onHand", "reserved", "shortfall", "countedAt");
    }

    admin.patch(path, Map.of("active", false)).expect(200);
    warehouse.get(path).expect(200);
    others.forEach(caller -> caller.get(path).expect(404, "PRODUCT_NOT_FOUND"));
  }

  @Test
  void onlyAdminEdits() {
    var path = "/products/" + product(500, 1);
    var everyoneElse = inventory("x", "storefront", "payments", "warehouse", "monitor");

    everyoneElse.put(path, MUG).expect(403);
    everyoneElse.patch(path, MUG).expect(403);
    Client.of(admin.base()).get(path).expect(401);
  }

  @Test
  void anUnknownProductIsNotFoundAndPatchDoesNotCreateIt() {
    var path = "/products/" + unique("NOWHERE");

    admin.patch(path, MUG).expect(404, "PRODUCT_NOT_FOUND");
    admin.get(path).expect(404, "PRODUCT_NOT_FOUND");
  }

  static Stream<Map.Entry<String, Object>> badFields() {
    return Stream.of(
        Map.entry("name", " "),
        Map.entry("name", "x".repeat(201)),
        Map.entry("name", "a\0b"),
        Map.entry("name", 7),
        Map.entry("brand", ""),
        Map.entry("price", -1),
        Map.entry("price", 19.99),
        Map.entry("price", "1999"),
        Map.entry("price", 1_000_000_000_001L),
        Map.entry("currency", "eur"),
        Map.entry("active", "yes"),
        Map.entry("maxPerCustomer", 0),
        Map.entry("maxPerCustomer", 1L << 40),
        Map.entry("saleStartsAt", "2027-03-01T10:00:00"),
        Map.entry("saleEndsAt", "2027-03-01T11:00:00+01:00"),
        Map.entry("onHand", 5),
        Map.entry("sku", "OTHER"));
  }

  @ParameterizedTest
  @MethodSource("badFields")
  void aBadFieldIsNamedAndChangesNothing(Map.Entry<String, Object> bad) {
    var path = "/products/" + unique("MUG");
    var body = mugWith(OPTIONAL_FIELDS);
    var before = admin.put(path, body).expect(201);
    body.put(bad.getKey(), bad.getValue());

    admin.put(path, body).expectInvalid(bad.getKey());
    admin.patch(path, Map.ofEntries(bad)).expectInvalid(bad.getKey());

    assertThat(admin.get(path).json()).isEqualTo(before.json());
  }

  @ParameterizedTest
  @ValueSource(strings = {"name", "price", "currency"})
  void aRequiredFieldCannotBeLeftOutOrCleared(String field) {
    var path = "/products/" + product(500, 1);
    var body = mugWith(Map.of());
    body.put(field, null);

    admin.put(path, body).expectInvalid(field);
    admin.patch(path, body).expectInvalid(field);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "[]", "7", "{"})
  void aBodyMustBeAnObject(String body) {
    var path = "/products/" + product(500, 1);

    admin.put(path, body).expectInvalid("body");
    admin.patch(path, body).expectInvalid("body");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0001-01-01T00:00:00Z", "1582-10-10T00:00:00Z", "9999-12-31T23:59:59Z"})
  void aFarTimeReadsBackAsItWasWritten(String time) {
    var sku = product(500, 1);

    admin.patch("/products/" + sku, Map.of("saleEndsAt", time)).expect(200);

    assertThat(stock(sku).text("/saleEndsAt")).isEqualTo(time);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CAP/2+1 50%",
        "A;B=1",
        "A\\B",
        "100%25",
        "mug.json",
        "...",
        "../up",
        "/lead//trail/",
        "X/stock",
        "머그-01",
        "a?b#c",
        "NULL",
        "{\"a\",'b'}",
        "☕🫖"
      })
  void anySkuCanBeReachedCountedAndBought(String sku) {
    var path = "/products/" + encode(sku);

    assertThat(admin.put(path, MUG).expect(201).text("/sku")).isEqualTo(sku);
    admin.put(path + "/stock", Map.of("onHand", 3)).expect(200);
    admin
        .newKey()
        .post(path + "/stock-adjustments", Map.of("delta", 1, "reason", "Found"))
        .expect(200);
    place("ada", basket(sku, 1)).expect(201);

    assertStock(sku, 4, 1);
    assertThat(ledger(sku)).hasSize(3);
  }

  @Test
  void aSkuIsTrimmedAndComposedButKeepsItsCaseAndZeros() {
    var sku = unique("00café-컵");
    var decomposed = Normalizer.normalize(sku, Normalizer.Form.NFD);

    var created = admin.put("/products/" + encode(" " + decomposed + "\u00a0"), MUG).expect(201);

    assertThat(created.text("/sku")).isEqualTo(sku);
    admin.put("/products/" + encode(sku), MUG).expect(200);
    admin.get("/products/" + encode(sku.replace("caf", "CAF"))).expect(404);
    admin.get("/products/" + encode(sku.substring(2))).expect(404);
  }

  @Test
  void aSkuThatCannotBeOneIsRefused() {
    admin.put("/products/" + "x".repeat(65), MUG).expectInvalid("sku");
    admin.put("/products/%20", MUG).expectInvalid("sku");
    admin.put("/products/a%07b", MUG).expectInvalid("sku");
    admin.put("/products/A;B", MUG).expectInvalid("path");
  }

  @Test
  void ofConcurrentPutsExactlyOneCreates() {
    var path = "/products/" + unique("MUG");

    var answers = Crowd.of(20, n -> admin.put(path, mugWith(Map.of("price", n))));

    assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 1, "200", 19));
  }

  @Test
  void concurrentPatchesOfDifferentFieldsAllLast() {
    var fields = List.copyOf(OPTIONAL_FIELDS.entrySet());
    var expected = JsonMapper.shared().valueToTree(OPTIONAL_FIELDS).properties();

    for (int round = 0; round < 5; round++) {
      var sku = product(500, 1);
      Crowd.of(
          fields.size(),
          n -> admin.patch("/products/" + sku, Map.ofEntries(fields.get(n))).expect(200));

      assertThat(stock(sku).json().properties()).containsAll(expected);
    }
  }

  private static Map<String, Object> mugWith(Map<String, ?> fields) {
    var body = new HashMap<>(MUG);
    body.putAll(fields);
    return body;
  }
}
