package dev.holdfast.system.spreadsheets;

import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.inventory;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.ship;
import static dev.holdfast.system.Shop.stock;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.system.spreadsheets.Sheets.ADMIN;
import static dev.holdfast.system.spreadsheets.Sheets.CSV;
import static dev.holdfast.system.spreadsheets.Sheets.createdAndUpdated;
import static dev.holdfast.system.spreadsheets.Sheets.errors;
import static dev.holdfast.system.spreadsheets.Sheets.file;
import static dev.holdfast.system.spreadsheets.Sheets.importing;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ImportTest {
  @Test
  void aSpreadsheetsCsvGivesThePriceThatItShows() {
    var sku = product(1, 3);

    var answer = importing("\uFEFFsku;price;currency;Notes\r\n" + sku + ";12,50;EUR;new\r\n");

    assertThat(answer.expect(200).body())
        .isEqualTo("{\"created\":0,\"updated\":1,\"ignoredColumns\":[\"Notes\"]}");
    assertThat(stock(sku).number("/price")).isEqualTo(1250);
    assertThat(stock(sku).text("/name")).isEqualTo("Product " + sku);
    assertStock(sku, 3, 0);
  }

  @Test
  void everyColumnReachesTheProduct() {
    var sku = unique("ALL");

    importing(
            """
            SKU,Name,Brand,Price,Currency,Active,Max Per Customer,Sale Starts At,Sale Ends At,On Hand
            %s,"Blue
            mug",Acme,7.25,kwd,FALSE,2,2027-03-01 10:00 +0100,2027-03-02T00:00:00Z,"1,250.00"
            """
                .formatted(sku))
        .expect(200);

    assertThat(stock(sku).body())
        .contains(
            "\"name\":\"Blue mug\"",
            "\"brand\":\"Acme\"",
            "\"price\":7250,",
            "\"currency\":\"KWD\"",
            "\"active\":false",
            "\"maxPerCustomer\":2,",
            "\"saleStartsAt\":\"2027-03-01T09:00:00Z\"",
            "\"saleEndsAt\":\"2027-03-02T00:00:00Z\"");
    assertStock(sku, 1250, 0);
  }

  @Test
  void aBadCellAfterGoodRowsChangesNothing() {
    var sku = product(500, 9);
    var good = file("sku,name,price,currency,on_hand", 200, n -> sku + "-" + n + ",Mug,1,EUR,1");

    assertThat(errors(importing(good + sku + ",,6,,n/a")))
        .singleElement()
        .asString()
        .startsWith("202: on_hand \"n/a\" is not a number");
    ADMIN.get("/products/" + sku + "-0").expect(404);
    assertThat(stock(sku).number("/price")).isEqualTo(500);
    assertStock(sku, 9, 0);
  }

  @Test
  void errorsOfEveryKindComeAtOnceInTheOrderOfTheirLines() {
    var sku = product(500, 9);
    var file =
        """
        Spring prices

        sku,name,price,currency
        %1$s-z,Mug,"1,250",EUR
        %1$s,,1.2345,
        %1$s-b,Café,1,EUR
        %1$s-a,Mug,,
        %1$s,,,JPY
        %1$s-c,Mug,12,50,EUR
        """
            .formatted(sku);

    assertThat(errors(importing(file.getBytes(ISO_8859_1))))
        .satisfiesExactly(
            error -> assertThat(error).startsWith("4: price \"1,250\" could mean 1250 or 1.25"),
            error -> assertThat(error).startsWith("5: price \"1.2345\" has too many decimals"),
            error -> assertThat(error).startsWith("6: The line is not text in UTF-8"),
            error -> assertThat(error).startsWith("7: ").endsWith("lacks: price, currency."),
            error -> assertThat(error).startsWith("8: ").contains("twice, first on line 5"),
            error -> assertThat(error).startsWith("8: currency \"JPY\" replaces EUR"),
            error -> assertThat(error).startsWith("9: The row has more cells than the header"));
  }

  @Test
  void onlyTheFirstHundredErrorsAreListed() {
    var refusal = importing(file("sku,price", 6000, n -> "UNKNOWN-" + (9999 - n) + ",1"));

    assertThat(errors(refusal)).hasSize(100).last().asString().startsWith("101: ");
    assertThat(refusal.text("/detail")).contains("6000 errors");
  }

  @Test
  void aSkuThatASpreadsheetTookForANumberMakesNoTwin() {
    var header = "sku,name,price,currency\n";
    importing(header + "0042,Tee,1,EUR\n4006381333931,Pen,1,EUR").expect(200);

    var refusal = importing(header + "42,Tee,2,EUR\n4.00638E+12,Pen,2,EUR\n00042,Other,1,EUR");

    assertThat(errors(refusal))
        .satisfiesExactly(
            error -> assertThat(error).startsWith("2: sku \"42\" looks like \"0042\""),
            error ->
                assertThat(error)
                    .startsWith("3: sku \"4.00638E+12\" looks like \"4006381333931\""));
    ADMIN.get("/products/42").expect(404);
  }

  @Test
  void norDoesOneThatLostOtherDigitsOrBecameADateOrATime() {
    var skus = List.of("1.10", "7.000", "9876543210987654", "SEPT2", "11-12", "2024-01-05", "1:18");
    var cells = List.of("1.1", "7000", "9876543210987650", "2-Sep", "12-Nov", "1/5/2024", "01:18");
    var header = "sku,name,price,currency";
    importing(file(header, skus.size(), n -> skus.get(n) + ",Tee,1,EUR")).expect(200);

    var refusal = importing(file(header, cells.size(), n -> cells.get(n) + ",Tee,2,EUR"));

    assertThat(errors(refusal))
        .zipSatisfy(skus, (error, sku) -> assertThat(error).contains("looks like \"" + sku + '"'));
    importing(header + "\n1.2,Tee,1,EUR\n3-Sep,Tee,1,EUR").expect(200);
  }

  @Test
  void aDryRunGivesTheSameAnswerAndChangesNothing() {
    var old = product(500, 9);
    var good = "sku,name,price,currency,on_hand\n" + old + ",,6,,1\n" + old + "-new,Mug,1,EUR,1\n";
    var bad = good + old + "-bad,Mug,free,EUR,1\n";

    var rehearsal = CSV.post("/product-imports?dryRun=true", good);

    assertThat(createdAndUpdated(rehearsal)).containsExactly(1L, 1L);
    assertThat(errors(CSV.post("/product-imports?dryRun=true", bad)))
        .isEqualTo(errors(importing(bad)));
    ADMIN.get("/products/" + old + "-new").expect(404);
    assertStock(old, 9, 0);
    assertThat(importing(good).body()).isEqualTo(rehearsal.body());
  }

  @Test
  void aLateCountBringsNoShippedUnitBackAndAStaleOneIsAnError() {
    var sku = product(500, 20);
    var noon = Instant.parse(stock(sku).text("/countedAt"));
    var order = place("ada", basket(sku, 4)).expect(201);
    pay(order, unique("pay")).expect(200);
    ship(order).expect(200);
    var count = "sku,price,on_hand\n" + sku + ",7,9";

    for (var dryRun : new boolean[] {true, false}) {
      var query = "?dryRun=" + dryRun + "&countedAt=" + noon.minusSeconds(1);
      assertThat(errors(CSV.post("/product-imports" + query, count)))
          .singleElement()
          .asString()
          .startsWith("2: on_hand \"9\" is stale");
    }
    assertThat(stock(sku).number("/price")).isEqualTo(500);

    CSV.post("/product-imports?countedAt=" + noon, count).expect(200);
    assertStock(sku, 5, 0);
  }

  @Test
  void theStatedCharsetIsUsed() {
    var sku = product(500, 0);

    ADMIN
        .header("Content-Type", "text/csv; charset=windows-1252")
        .post("/product-imports", ("sku,name\n" + sku + ",Café").getBytes(ISO_8859_1))
        .expect(200);

    assertThat(stock(sku).text("/name")).isEqualTo("Café");
  }

  @Test
  void aWrongCallIsRefused() {
    var file = "sku\n";

    inventory("depot", "warehouse")
        .header("Content-Type", "text/csv")
        .post("/product-imports", file)
        .expect(403);
    ADMIN.post("/product-imports", Map.of()).expect(415);
    ADMIN
        .header("Content-Type", "text/csv; charset=klingon")
        .post("/product-imports", file)
        .expect(415);
    CSV.post("/product-imports?dryRun", file).expectInvalid("dryRun");
    CSV.post("/product-imports?countedAt=2999-01-01T00:00:00Z", file).expectInvalid("countedAt");
    assertThat(errors(importing(""))).containsExactly("1: The file is empty.");
    importing("sku\n" + "A\n".repeat(1_000_001)).expect(413, "CONTENT_TOO_LARGE");
  }
}
