package dev.holdfast.inventory.catalogue;

import dev.holdfast.contracts.Limits;
import dev.holdfast.platform.apidocs.Answers;
import dev.holdfast.platform.apidocs.Patches;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.input.StrictJson;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class ProductController {
  private final Catalogue catalogue;

  ProductController(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** Creates a product, or replaces all its fields. It leaves the stock alone. */
  @PutMapping("/products/{sku}")
  @Requires(Scope.ADMIN)
  @Answers(status = 200, when = "The product is replaced.")
  @Answers(status = 201, when = "The product is created, with no stock.")
  ResponseEntity<ProductView> putProduct(
      @PathVariable String sku, @RequestBody ProductDetails details) {
    var saved = catalogue.put(Check.sku("sku", sku), details);
    return ResponseEntity.status(saved.created() ? HttpStatus.CREATED : HttpStatus.OK)
        .body(saved.product());
  }

  /** Changes the given fields of a product. A null clears its field. */
  @PatchMapping("/products/{sku}")
  @Requires(Scope.ADMIN)
  @Refuses(status = 404, code = "PRODUCT_NOT_FOUND", when = "No product has this SKU.")
  ProductView patchProduct(
      @PathVariable String sku, @RequestBody @Patches(ProductDetails.class) JsonNode changes) {
    return catalogue.edit(
        Check.sku("sku", sku), details -> StrictJson.patch(details, changes, ProductDetails.class));
  }

  /** Reads a product. Only {@code warehouse} and {@code admin} see an inactive one. */
  @GetMapping("/products/{sku}")
  @Refuses(status = 404, code = "PRODUCT_NOT_FOUND", when = "No product has this SKU.")
  ProductView getProduct(@PathVariable String sku, Caller caller) {
    var product = catalogue.get(Check.sku("sku", sku));
    if (isStaff(caller)) return product;
    if (!product.details().active()) throw Catalogue.notFound(product.sku()).toException();
    return product.withoutFigures();
  }

  /**
   * Lists products in SKU order.
   *
   * @param q text that the SKU, name or brand must contain, in any letter case
   */
  @GetMapping(path = "/products", produces = "application/json")
  Page<ProductView> listProducts(
      @RequestParam(defaultValue = "") String q, PageRequest request, Caller caller) {
    var text = Check.normalize(q);
    if (!text.isEmpty()) Check.text("q", text, Limits.NAME_LENGTH);
    var page = catalogue.search(text, isStaff(caller), request);
    return isStaff(caller) ? page : page.map(ProductView::withoutFigures);
  }

  private static boolean isStaff(Caller caller) {
    return caller.hasAny(Scope.WAREHOUSE);
  }
}
