package dev.holdfast.system.commandline;

import static dev.holdfast.system.Shop.STACK;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.Shop;
import dev.holdfast.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
  private final String sku = Shop.unique("IMPORTED");

  @TempDir Path folder;

  @Test
  void aDryRunSaysWhatTheImportThenDoes() throws Exception {
    var known = Shop.product(100, 1);
    var file =
        csv(
            "sku;name;price;currency;on_hand;Colour\n"
                + sku
                + ";Café mug;12,50;EUR;7;red\n"
                + known
                + ";;;;9;\n");

    assertThat(
            Run.local("import", file, "--charset=windows-1252", "--dry-run")
                .expect(0)
                .out()
                .lines())
        .containsExactly(
            "Dry run: this would create 1 product and update 1. Nothing was changed.",
            "Ignored columns: Colour");
    Shop.admin(Service.INVENTORY).get("/products/" + sku).expect(404);

    assertThat(Run.local("import", file, "--charset=windows-1252").expect(0).out().lines())
        .containsExactly("Created 1 product and updated 1.", "Ignored columns: Colour");
    assertThat(Shop.stock(sku).text("/name")).isEqualTo("Café mug");
    Shop.assertStock(sku, 7, 0);
    Shop.assertStock(known, 9, 0);
  }

  @Test
  void eachErrorComesWithItsLine() throws Exception {
    var file =
        csv(
            "sku,name,price,currency,on_hand\n%1$s,A,1,EUR,n/a\n%1$s-b,B,1,EUR,1\n%1$s-c,C,x,EUR,1\n"
                .formatted(sku));

    assertThat(Run.local("import", file).expect(1).err().lines())
        .satisfiesExactly(
            first -> assertThat(first).startsWith(file + ":2: on_hand \"n/a\""),
            second -> assertThat(second).startsWith(file + ":4: price \"x\""),
            last -> assertThat(last).isEqualTo("The file has 2 errors. Nothing was changed."));
  }

  @Test
  void aRemoteImportTakesTheTimeOfTheCount() throws Exception {
    var file = csv("sku,name,price,currency,on_hand\n" + sku + ",Mug,1,EUR,5\n");

    remote(STACK.token("ops", "admin"), file, "--counted-at=2026-01-02T09:00:00+02:00").expect(0);

    assertThat(Shop.stock(sku).text("/countedAt")).isEqualTo("2026-01-02T07:00:00Z");
  }

  @Test
  void aRefusedTokenGetsOneSentenceHoweverLargeTheFile() throws Exception {
    var file = csv("sku\n" + "\n".repeat(20 << 20));

    assertThat(remote(STACK.token("ops", "monitor"), file, "--dry-run").expect(1).err())
        .contains("refused the token", "admin")
        .hasLineCount(1);
  }

  @Test
  void aUrlGetsNoTokenThatWasNotMeantForIt() throws Exception {
    assertThat(
            Run.local("import", csv("sku\n"), "--inventory-url", STACK.inventoryUrl())
                .expect(1)
                .err())
        .isEqualTo("A URL needs a token; set HOLDFAST_TOKEN or give --token.");
  }

  private Path csv(String text) throws IOException {
    return Files.writeString(folder.resolve("my products.csv"), text, ISO_8859_1);
  }

  private static Run remote(String token, Path file, String option) throws Exception {
    return Run.with(
        Map.of("HOLDFAST_TOKEN", token),
        "import",
        file,
        option,
        "--inventory-url",
        STACK.inventoryUrl());
  }
}
