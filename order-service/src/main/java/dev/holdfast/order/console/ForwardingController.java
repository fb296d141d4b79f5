package dev.holdfast.order.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.PageRequest;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriUtils;

/**
 * The console's calls to the other two services, which a browser may have no way to reach. These
 * routes and their declared parameters are all that passes.
 */
@RestController
@RequestMapping(ForwardingController.PREFIX)
@Requires(Scope.ADMIN)
class ForwardingController {
  static final String PREFIX = "/console-api";

  private static final Duration BRIEF = Duration.ofSeconds(10);
  private static final Duration LONG = Duration.ofMinutes(10);

  private final Forwarder inventory;
  private final Forwarder coupon;

  ForwardingController(
      @Value("${holdfast.inventory.url:}") String inventoryUrl,
      @Value("${holdfast.coupon.url:}") String couponUrl) {
    inventory = new Forwarder("inventory", inventoryUrl);
    coupon = new Forwarder("coupon", couponUrl);
  }

  @GetMapping({
    "/inventory/products",
    "/inventory/products/{sku}",
    "/inventory/products/{sku}/ledger",
    "/inventory/dead-letters",
    "/coupon/coupons",
    "/coupon/coupons/{code}",
    "/coupon/dead-letters"
  })
  void read(
      @RequestParam @Nullable String q,
      PageRequest page,
      HttpServletRequest request,
      HttpServletResponse response)
      throws IOException {
    forward(request, response, BRIEF);
  }

  @PostMapping({
    "/inventory/products/{sku}/stock-adjustments",
    "/inventory/dead-letters/{id}/replay",
    "/coupon/coupons",
    "/coupon/dead-letters/{id}/replay"
  })
  void post(HttpServletRequest request, HttpServletResponse response) throws IOException {
    forward(request, response, BRIEF);
  }

  @PutMapping({
    "/inventory/products/{sku}",
    "/inventory/products/{sku}/stock",
    "/coupon/coupons/{code}"
  })
  void put(HttpServletRequest request, HttpServletResponse response) throws IOException {
    forward(request, response, BRIEF);
  }

  @PatchMapping("/inventory/products/{sku}")
  void patch(HttpServletRequest request, HttpServletResponse response) throws IOException {
    forward(request, response, BRIEF);
  }

  @DeleteMapping({
    "/inventory/dead-letters/{id}",
    "/coupon/coupons/{code}",
    "/coupon/dead-letters/{id}"
  })
  void delete(HttpServletRequest request, HttpServletResponse response) throws IOException {
    forward(request, response, BRIEF);
  }

  @PostMapping("/inventory/product-imports")
  void importProducts(
      @RequestParam @Nullable String dryRun,
      @RequestParam @Nullable String countedAt,
      HttpServletRequest request,
      HttpServletResponse response)
      throws IOException {
    forward(request, response, LONG);
  }

  @GetMapping({"/inventory/audit", "/coupon/audit"})
  @Requires(Scope.MONITOR)
  void audit(HttpServletRequest request, HttpServletResponse response) throws IOException {
    forward(request, response, LONG);
  }

  private void forward(HttpServletRequest request, HttpServletResponse response, Duration patience)
      throws IOException {
    // "", the prefix, the service, and the rest as it was encoded: a SKU may have a slash in it.
    var segments = request.getRequestURI().split("/", 4);
    var service = UriUtils.decode(segments[2], UTF_8).equals("inventory") ? inventory : coupon;
    service.forward(request, "/" + segments[3], response, patience);
  }
}
