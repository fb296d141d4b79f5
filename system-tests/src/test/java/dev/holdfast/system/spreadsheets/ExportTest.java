package dev.holdfast.system.spreadsheets;

import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.stock;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.system.spreadsheets.Sheets.ADMIN;
import static dev.holdfast.system.spreadsheets.Sheets.createdAndUpdated;
import static dev.holdfast.system.spreadsheets.Sheets.export;
import static dev.holdfast.system.spreadsheets.Sheets.file;
import static dev.holdfast.system.spreadsheets.Sheets.importing;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Client;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExportTest {
  private static final String HEADER =
      "\uFEFFsku,name,brand,price,currency,active,max_per_customer,sale_starts_at,sale_ends_at";

  @Test
  void eachCurrencyHasItsOwnDecimals() {
    var sku = unique("COIN");
    importing("sku,name,price,currency\n%1$s-j,Fan,4500,JPY\n%1$s-k,Pot,7.25,KWD".formatted(sku))
        .expect(200);

    assertThat(stock(sku + "-j").number("/price")).isEqualTo(4500);
    assertThat(stock(sku + "-k").number("/price")).isEqualTo(7250);
    assertThat(export("").lines())
        .startsWith(HEADER)
        .contains(sku + "-j,Fan,,4500,JPY,true,,,", sku + "-k,Pot,,7.250,KWD,true,,,");
  }

  @Test
  void hasStockOnlyOnRequest() {
    var sku = product(1999, 7);

    assertThat(export("?stock=true").lines())
        .startsWith(HEADER + ",on_hand")
        .contains(sku + ",Product " + sku + ",,19.99,EUR,true,,,,7");
  }

  @Test
  void importsBackUnchangedAndRunsNoFormula() {
    var mark = unique("TRIP");
    var texts =
        List.of("=1+1", "+1", "-1", "@A1", "'t", "'=1", "a;=1;", "a,\"b\"", "#1", "머그\u2028잔");
    var currencies = List.of("JPY", "EUR", "KWD");
    var skus = texts.stream().map(text -> text + mark).toList();
    for (int i = 0; i < texts.size(); i++) {
      var product =
          Map.of(
              "name",
              texts.get(i),
              "brand",
              texts.get(i),
              "price",
              7250,
              "currency",
              currencies.get(i % 3),
              "active",
              i % 2 == 0,
              "maxPerCustomer",
              1000,
              "saleStartsAt",
              "2027-03-01T10:00:00.123456Z");
      ADMIN.put("/products/" + Client.encode(skus.get(i)), product).expect(201);
    }
    var before = skus.stream().map(sku -> stock(sku).body()).toList();
    var exported = export("").lines().filter(line -> line.contains(mark)).collect(joining("\r\n"));
    // Or an import that did nothing would pass.
    for (var sku : skus) {
      ADMIN
          .patch("/products/" + Client.encode(sku), Map.of("name", "x", "brand", "x", "price", 1))
          .expect(200);
    }

    var answer = importing(HEADER + "\r\n" + exported);

    assertThat(exported).doesNotContainPattern("(?m)(^|[,;])\"?[-=+@]");
    assertThat(createdAndUpdated(answer)).containsExactly(0L, (long) skus.size());
    assertThat(skus).map(sku -> stock(sku).body()).isEqualTo(before);
  }

  @Test
  void aCatalogueOfSeveralPagesComesBackWhole() {
    var mark = unique("PAGE");
    importing(file("sku,name,price,currency", 4100, n -> mark + "-" + n + ",Mug,1,EUR"))
        .expect(200);
    var exported = export("");

    var answer = importing(exported);

    assertThat(exported.lines().filter(line -> line.startsWith(mark + "-")).distinct())
        .hasSize(4100);
    assertThat(createdAndUpdated(answer)).containsExactly(0L, exported.lines().count() - 1);
    assertThat(export("")).isEqualTo(exported);
  }

  @Test
  void isForAdminsWhoAskForIt() {
    inventory("ada").header("Accept", "text/csv").get("/products").expect(403);
    for (var accept : List.of("*/*", "application/json, */*", "text/html, */*;q=0.8")) {
      assertThat(ADMIN.header("Accept", accept).get("/products").expect(200).header("Content-Type"))
          .isEqualTo("application/json");
    }
  }
}
