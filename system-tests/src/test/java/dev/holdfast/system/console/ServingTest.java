package dev.holdfast.system.console;

import static dev.holdfast.launcher.service.Service.INVENTORY;
import static dev.holdfast.launcher.service.Service.ORDER;
import static dev.holdfast.system.Shop.STACK;
import static dev.holdfast.system.Shop.admin;
import static dev.holdfast.system.Shop.orders;
import static dev.holdfast.system.Shop.product;
import static dev.holdfast.system.Shop.unique;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Client;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;

/** What order-service does for the console: it serves its files and forwards its calls. */
class ServingTest {
  private static final String INVENTORY_CALLS = "/console-api/inventory";

  private final Client anyone = Client.of(STACK.orderUrl());

  @Test
  void theFilesArePublicUnderAStrictPolicy() {
    var policy = anyone.get("/console").expect(200).header("Content-Security-Policy");
    assertThat(policy)
        .contains("default-src 'none'", "frame-ancestors 'none'", "require-trusted-types-for")
        .doesNotContain("unsafe", "*", "http");
    assertThat(anyone.get("/console/").expect(302).header("Location")).isEqualTo("../console");

    var script = anyone.get("/console/app.js").expect(200);
    anyone.header("If-None-Match", script.header("ETag")).get("/console/app.js").expect(304);
    anyone.get("/console/missing.js").expect(404);
  }

  @Test
  void onlyTheConsolesCallsPassAndOnlyForStaff() {
    anyone.get(INVENTORY_CALLS + "/products").expect(401);
    orders("customer").get(INVENTORY_CALLS + "/products").expect(403);
    orders("wall", "monitor").get(INVENTORY_CALLS + "/products").expect(403);

    admin(ORDER).get(INVENTORY_CALLS + "/products").expect(200);
    admin(ORDER).get(INVENTORY_CALLS + "/products/none").expect(404, "PRODUCT_NOT_FOUND");
    admin(ORDER).get(INVENTORY_CALLS + "/reservations").expect(404, "NOT_FOUND");
    admin(ORDER).get(INVENTORY_CALLS + "/products?colour=red").expectInvalid("colour");
    assertThat(admin(ORDER).get("/v3/api-docs").expect(200).body()).doesNotContain("/console");
  }

  @Test
  void spreadsheetsPassBothWaysAtMoreThanAJsonBodysLimit() {
    var sku = product(500, 1);
    var padded = "sku,name\n" + "\n".repeat(2 << 20) + sku + ",Renamed 머그\n";

    var csv = admin(ORDER).header("Content-Type", "text/csv");
    csv.post(INVENTORY_CALLS + "/product-imports", padded).expect(200);

    var export = admin(ORDER).header("Accept", "text/csv").get(INVENTORY_CALLS + "/products");
    assertThat(export.expect(200).body()).contains(sku + ",Renamed 머그");
  }

  @Test
  void anUploadThatBreaksOffImportsNothing() throws IOException {
    var sku = unique("HALF");
    var rows = "sku,name,price,currency\n" + sku + ",Half,1,EUR\n";

    var forwarded = STACK.orderUrl().resolve(INVENTORY_CALLS + "/product-imports");
    var direct = STACK.inventoryUrl().resolve("/product-imports");

    var declared = upload(forwarded, "Content-Length: 1000", rows);
    var chunked =
        upload(
            forwarded, "Transfer-Encoding: chunked", "%x\r\n%s\r\n".formatted(rows.length(), rows));

    assertThat(declared).startsWith("HTTP/1.1 400");
    assertThat(upload(direct, "Content-Length: 1000", rows)).startsWith("HTTP/1.1 400");
    assertThat(chunked).startsWith("HTTP/1.1 411");
    admin(INVENTORY).get("/products/" + sku).expect(404);
  }

  private static String upload(URI to, String framing, String startOfBody) throws IOException {
    var request =
        String.join(
            "\r\n",
            "POST " + to.getPath() + " HTTP/1.1",
            "Host: " + to.getAuthority(),
            "Authorization: Bearer " + STACK.token("admin", "admin"),
            "Content-Type: text/csv",
            framing,
            "",
            startOfBody);
    try (var socket = new Socket(to.getHost(), to.getPort())) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      socket.shutdownOutput();
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
