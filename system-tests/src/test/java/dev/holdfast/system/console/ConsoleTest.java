package dev.holdfast.system.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ARTICLE;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.NAVIGATION;
import static dev.holdfast.launcher.service.Service.COUPON;
import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.assertStock;
import static dev.holdfast.system.Shop.basket;
import static dev.holdfast.system.Shop.coupon;
import static dev.holdfast.system.Shop.database;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.pay;
import static dev.holdfast.system.Shop.place;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.reread;
import static dev.holdfast.system.Shop.stock;
import static dev.holdfast.system.Shop.unique;
import static dev.holdfast.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.holdfast.testing.Client;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** The console in a real browser, which talks to order-service alone. */
@EnabledIf("dev.holdfast.system.console.Chromium#isInstalled")
class ConsoleTest {
  private static Chromium chromium;

  private final Tab tab = new Tab(chromium.newPage());

  @BeforeAll
  static void launch() {
    chromium = new Chromium();
  }

  @AfterAll
  static void quit() {
    chromium.close();
  }

  @AfterEach
  void thePageRanCleanly() {
    tab.page().close();
    assertThat(tab.faults()).isEmpty();
  }

  @Test
  void aTokenOpensWhatItsScopeAllows() {
    tab.signIn("not-a-token");
    assertThat(tab.alert()).containsText("token");
    tab.signIn(STACK.token("customer"));
    assertThat(tab.alert()).containsText("neither the scope admin nor monitor");

    tab.signIn(STACK.token("wall", "monitor"));
    assertThat(tab.role(NAVIGATION, "Main").getByRole(LINK))
        .hasText(new String[] {"Live sale", "Audit"});
    tab.page().route("**/console-api/session", call -> call.abort());
    tab.page().reload();
    assertThat(tab.alert()).isVisible();
    tab.page().unroute("**/console-api/session");
    tab.press("Try again");
    tab.open("Audit");
    tab.press("Run the audit");
    assertThat(tab.card("coupon-service")).containsText("Clean");

    tab.press("Sign out");
    tab.page().reload();
    assertThat(tab.heading()).hasText("Sign in to the console");
  }

  @Test
  void aSpreadsheetIsAppliedOnlyAfterACleanDryRun() {
    var sku = unique("머그/0042");
    var sheet = "sku,name,price,currency,on_hand,colour\n" + sku + ",Mug,%s,JPY,7,red\n";
    tab.signInAsAdmin();
    tab.open("Products");
    tab.follow("Import CSV");

    tab.upload(sheet.formatted("45.5").getBytes(UTF_8));
    assertThat(tab.card("Dry run").locator("td"))
        .containsText(new String[] {"2", "price \"45.5\""});
    tab.upload(sheet.formatted("4500").getBytes(UTF_8));
    assertThat(tab.card("Dry run")).containsText("may be typos: colour");
    var countedAt = tab.page().getByLabel("Stock counted at");
    countedAt.pressSequentially("03012020");
    tab.press("Apply to 1 product");
    assertThat(countedAt).isFocused();
    admin(INVENTORY).get("/products/" + Client.encode(sku)).expect(404);

    countedAt.fill("2020-03-01T09:00");
    tab.press("Apply to 1 product");
    tab.follow("See the products");
    assertStock(sku, 7, 0);
    assertThat(stock(sku).text("/countedAt")).isEqualTo("2020-03-01T00:00:00Z");
    assertThat(tab.heading()).hasText("Products");
    tab.search(sku);
    assertThat(tab.page().locator("tbody")).containsText("¥4,500");
  }

  @Test
  void anOrderIsFoundByItsIdReferenceOrCustomerAndCancelled() {
    var sku = product(1999, 5);
    var customer = unique("ada");
    var reference = unique("WEB");
    var code = coupon(Map.of("percentOff", 10));
    var order =
        place(customer, basket(sku, 2, "reference", reference, "couponCode", code)).expect(201);
    tab.signInAsAdmin();
    tab.open("Orders");

    tab.search(order.text("/id"));
    assertThat(tab.card("With this id")).containsText(reference);
    tab.search(customer);
    assertThat(tab.card("Of this customer")).containsText("€35.98");
    tab.search(reference);
    Tab.within(tab.card("With this reference"), LINK, reference).click();
    assertThat(lane(3)).hasText(new String[] {"Redeemed"});

    tab.press("Cancel order…");
    tab.confirm("Cancel order");

    assertThat(tab.heading()).containsText("Cancelled");
    assertThat(lane(2)).hasText(new String[] {"Reserved", "Released"});
    assertThat(lane(3)).hasText(new String[] {"Redeemed", "Released"});
    assertStock(sku, 5, 0);
  }

  @Test
  void anOrderThatWasPaidMeanwhileIsCancelledOnlyWithItsRefund() {
    var reference = unique("WEB");
    var order = place("bob", basket(product(1250, 1), 1, "reference", reference)).expect(201);
    tab.signInAsAdmin();
    tab.open("Orders");
    tab.follow(reference);

    tab.press("Cancel order…");
    pay(order, unique("payment")).expect(200);
    tab.press("Cancel order");
    assertThat(tab.alert()).containsText("paid");
    tab.confirm("Close");
    assertThat(tab.heading()).containsText("Confirmed");
    tab.press("Cancel order…");
    tab.confirm("Cancel and refund");

    tab.open("Orders");
    tab.follow("Refunds due");
    assertThat(tab.role(LINK, "Refunds due")).hasAttribute("aria-current", "true");
    tab.follow(reference);
    assertThat(tab.card("Refunds")).containsText("€12.50");
    tab.press("Mark as paid…");
    tab.confirm("Mark as paid");
    assertThat(reread(order).text("/refunds/0/status")).isEqualTo("PAID");
  }

  @Test
  void aProductIsEditedAndCountedAndItsHtmlStaysText() {
    var name = "<img src=x onerror=\"document.title='hacked'\"><b>Mug</b>";
    var sku = unique("<i>A&B?#%</i>");
    var path = "/products/" + Client.encode(sku);
    var start = "2020-03-01T10:00:00.123Z";
    admin(INVENTORY)
        .put(path, Map.of("name", name, "price", 150_000, "currency", "IDR", "saleStartsAt", start))
        .expect(201);
    tab.signInAsAdmin();
    tab.open("Products");
    tab.search(sku);
    tab.follow(name);
    assertThat(tab.heading()).containsText(name);
    assertThat(tab.card("Details")).containsText("1,500.00");

    tab.press("Edit…");
    assertThat(tab.dialog().getByLabel("Name")).hasValue(name);
    admin(INVENTORY).patch(path, Map.of("brand", "A colleague's")).expect(200);
    tab.fill("Price", "1,250");
    tab.press("Save");
    assertThat(tab.alert()).hasText("Price must be written like 1250.00 in IDR.");
    tab.fill("Price", "1250.5");
    tab.fill("Sale ends", "2099-01-01T09:00");
    tab.confirm("Save");
    var saved = stock(sku);
    assertThat(saved.number("/price")).isEqualTo(125_050);
    assertThat(saved.text("/brand")).isEqualTo("A colleague's");
    assertThat(saved.text("/saleStartsAt")).isEqualTo(start);
    assertThat(saved.text("/saleEndsAt")).isEqualTo("2099-01-01T00:00:00Z");

    tab.press("Count stock…");
    tab.fill("Units on hand", "9");
    tab.confirm("Save count");
    tab.press("Adjust stock…");
    tab.fill("Change in units", "-10");
    tab.fill("Reason", name);
    tab.press("Adjust stock");
    assertThat(tab.alert()).isVisible();
    tab.fill("Change in units", "-2");
    tab.confirm("Adjust stock");
    assertThat(tab.card("Ledger")).containsText(name);
    assertStock(sku, 7, 0);
    assertThat(tab.page().locator("main :is(img, b, i)")).hasCount(0);
  }

  @Test
  void aNewProductReplacesNoOtherAndIsInTheExport() {
    var taken = product(500, 1);
    var sku = unique("CAP");
    tab.signInAsAdmin();
    tab.open("Products");

    tab.press("New product");
    tab.fill("SKU", taken);
    tab.fill("Name", "Cap");
    tab.fill("Price", "9,90");
    tab.dialog().getByLabel("Currency").selectOption("EUR");
    tab.press("Create product");
    assertThat(tab.alert()).hasText("SKU is taken by another product.");
    tab.fill("SKU", sku);
    tab.confirm("Create product");
    assertThat(tab.card("Details")).containsText("€9.90");

    tab.open("Products");
    var export = tab.page().waitForDownload(() -> tab.press("Export CSV"));
    assertThat(export.path()).content(UTF_8).contains(sku + ",Cap,", taken + ",Product ");
  }

  @Test
  void aCouponIsCreatedEditedAndDeleted() {
    var code = unique("SPRING");
    tab.signInAsAdmin();
    tab.open("Coupons");
    tab.search(code);

    tab.press("New coupon");
    tab.fill("Code", code);
    tab.fill("Amount off", "7.250");
    tab.dialog().getByLabel("Currency").selectOption("KWD");
    tab.fill("Only these SKUs", "MUG\nCAP\n");
    tab.confirm("Create coupon");
    tab.press("Edit…");
    assertThat(tab.dialog().getByLabel("Amount off")).hasValue("7.250");
    assertThat(tab.dialog().getByLabel("Only these SKUs")).hasValue("MUG\nCAP");
    var theirs = Map.of("amountOff", 7250, "currency", "KWD", "skus", List.of("MUG", "CAP", "TEE"));
    admin(COUPON).put("/coupons/" + code, theirs).expect(200);
    tab.press("Save");
    assertThat(tab.alert()).containsText("changed meanwhile");
    tab.confirm("Close");
    assertThat(tab.page().locator("tbody")).containsText("3 SKUs");
    tab.press("Edit…");
    tab.fill("Limit in all", "40");
    tab.confirm("Save");

    var saved = admin(COUPON).get("/coupons/" + code).expect(200);
    assertThat(saved.number("/amountOff")).isEqualTo(7250);
    assertThat(saved.number("/totalLimit")).isEqualTo(40);
    assertThat(saved.json().get("skus")).hasSize(3);
    tab.press("Delete…");
    tab.confirm("Delete coupon");
    admin(COUPON).get("/coupons/" + code).expect(404);
  }

  /** A constraint stands in for a bug that keeps inventory from reserving one product. */
  @Test
  void replayingADeadLetterDecidesItsOrder() {
    var sku = product(500, 5);
    var inventory = database(INVENTORY);
    inventory
        .sql("ALTER TABLE outbox ADD CONSTRAINT bug CHECK (events !~ '\"" + sku + "\"') NOT VALID")
        .update();
    String id;
    try {
      var buyer = orders("unlucky").header("Prefer", "respond-async").newKey();
      id = buyer.post("/orders", basket(sku, 2)).expect(202).text("/id");
      eventually().until(() -> admin(INVENTORY).get("/dead-letters").body().contains(id));
    } finally {
      inventory.sql("ALTER TABLE outbox DROP CONSTRAINT bug").update();
    }
    tab.signInAsAdmin();
    tab.open("Dead letters");
    tab.follow(id);
    assertThat(lane(2)).hasText(new String[] {"Awaited"});
    tab.page().goBack();

    var letter = tab.page().getByRole(ARTICLE).filter(new Locator.FilterOptions().setHasText(id));
    assertThat(letter).containsText("\"bug\"");
    Tab.within(letter, BUTTON, "Replay…").click();
    tab.confirm("Replay");

    assertThat(letter).hasCount(0);
    tab.page().goForward();
    assertThat(tab.heading()).containsText("Reserved");
    assertStock(sku, 5, 2);
  }

  @Test
  void aDeadServiceIsReportedAsSuchAndNotAsZero() {
    var reference = unique("WEB");
    place("cy", basket(product(500, 1), 1, "reference", reference)).expect(201);
    tab.signInAsAdmin();
    assertThat(tab.card("coupon-service")).containsText("Relay heartbeat");

    STACK.stop(COUPON);
    try {
      assertThat(tab.card("coupon-service")).containsText("No answer");
      assertThat(tab.card("Coupons used")).containsText("Unknown");
      assertThat(tab.card("inventory-service")).containsText("Relay heartbeat");

      tab.open("Orders");
      tab.follow(reference);
      assertThat(tab.card("Timeline").locator("thead th").last()).containsText("No answer");
      assertThat(lane(2)).hasText(new String[] {"Reserved"});

      tab.open("Coupons");
      assertThat(tab.alert()).containsText("coupon-service did not answer.");
    } finally {
      STACK.start(COUPON);
    }

    tab.press("Try again");
    assertThat(tab.alert()).hasCount(0);
    tab.open("Live sale");
    assertThat(tab.card("coupon-service")).containsText("Relay heartbeat");
  }

  /** The steps in a timeline's lane: 1 is order's, 2 inventory's and 3 coupon's. */
  private Locator lane(int number) {
    return tab.card("Timeline").locator("tbody td:nth-of-type(" + number + ") .badge");
  }
}
