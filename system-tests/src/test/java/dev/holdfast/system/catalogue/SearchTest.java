package dev.holdfast.system.catalogue;

import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.testing.Client.encode;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Client;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SearchTest {
  /** Tells this test's products from those of the others. */
  private static final String OWN = "FIND/";

  private static final List<String> NAMES =
      List.of(
          "Café Crème mug",
          "50% off_cuts",
          "500 offcuts",
          "도자기 머그컵",
          "It's a \\ or a \"b\" & !c:* | (d)",
          "ÉCLAIR 🫖");

  private static final Client ADMIN = inventory("ops", "admin");
  private static final Client CUSTOMER = inventory("ada");

  @BeforeAll
  static void fillTheCatalogue() {
    for (int i = 0; i < NAMES.size(); i++) put(OWN + i, NAMES.get(i), "Zebu", true);
    put(OWN + "hidden", "Withdrawn", "Zebu", false);
  }

  @Test
  void textIsFoundInTheSkuTheNameAndTheBrandInAnyCase() {
    assertThat(find(CUSTOMER, "ind/3")).containsExactly(OWN + 3);
    assertThat(find(CUSTOMER, "CRÈME M")).containsExactly(OWN + 0);
    assertThat(find(CUSTOMER, "éclair")).containsExactly(OWN + 5);
    assertThat(find(CUSTOMER, "zebu")).hasSameSizeAs(NAMES);
    assertThat(find(CUSTOMER, "mug zebu")).isEmpty();
  }

  @Test
  void wildcardsAndOperatorsAreText() {
    assertThat(find(CUSTOMER, "%")).containsExactly(OWN + 1);
    assertThat(find(CUSTOMER, "f_c")).containsExactly(OWN + 1);
    assertThat(find(CUSTOMER, "\\")).containsExactly(OWN + 4);
    assertThat(find(CUSTOMER, "' OR '1'='1")).isEmpty();
  }

  @Test
  void decomposedTextFindsItsComposedForm() {
    assertThat(find(CUSTOMER, Normalizer.normalize("머그", Normalizer.Form.NFD)))
        .containsExactly(OWN + 3);
  }

  @Test
  void anyPieceOfANameFindsIt() {
    var random = new Random(4);
    for (int round = 0; round < 60; round++) {
      int product = random.nextInt(NAMES.size());
      var characters = NAMES.get(product).codePoints().toArray();
      int start = random.nextInt(characters.length);
      var piece = new String(characters, start, 1 + random.nextInt(characters.length - start));
      // These would page through most of what other tests have put into the catalogue.
      if (piece.strip().matches("[\\p{Alnum}]{0,2}")) continue;

      assertThat(find(CUSTOMER, piece.toUpperCase(Locale.ROOT))).as(piece).contains(OWN + product);
    }
  }

  @Test
  void inactiveProductsAndFiguresAreForStaffOnly() {
    assertThat(find(CUSTOMER, "withdrawn")).isEmpty();
    assertThat(find(inventory("depot", "warehouse"), "withdrawn")).containsExactly(OWN + "hidden");
    assertThat(CUSTOMER.get("/products?q=zebu").body())
        .contains("available")
        .doesNotContain("onHand");
    assertThat(ADMIN.get("/products?q=zebu").body()).contains("onHand");
  }

  @Test
  void pagesFollowTheSkusWithNoGapOrRepeat() {
    var paged = CUSTOMER.all("/products?q=zebu&limit=2");

    assertThat(paged.stream().map(item -> item.get("sku").stringValue()))
        .containsExactly(OWN + 0, OWN + 1, OWN + 2, OWN + 3, OWN + 4, OWN + 5);
  }

  @Test
  void withNoTextEverythingIsListedAndJsonIsTheDefault() {
    for (var client : List.of(ADMIN, ADMIN.header("Accept", "*/*"))) {
      var page = client.get("/products?limit=3").expect(200);

      assertThat(page.header("Content-Type")).startsWith("application/json");
      assertThat(page.json().get("items")).hasSize(3);
      assertThat(page.text("/nextCursor")).isNotNull();
    }
  }

  @Test
  void badParametersAreNamed() {
    CUSTOMER.get("/products?q=" + "x".repeat(201)).expectInvalid("q");
    CUSTOMER.get("/products?q=a%00").expectInvalid("q");
    CUSTOMER.get("/products?limit=1001").expectInvalid("limit");
    CUSTOMER.get("/products?cursor=AA").expectInvalid("cursor");
    CUSTOMER.get("/products?search=mug").expectInvalid("search");
  }

  private static void put(String sku, String name, String brand, boolean active) {
    var body =
        Map.of("name", name, "brand", brand, "active", active, "price", 1, "currency", "EUR");
    ADMIN.put("/products/" + encode(sku), body).expect(201);
  }

  private static List<String> find(Client client, String text) {
    return client.all("/products?limit=1000&q=" + encode(text)).stream()
        .map(item -> item.get("sku").stringValue())
        .filter(sku -> sku.startsWith(OWN))
        .toList();
  }
}
