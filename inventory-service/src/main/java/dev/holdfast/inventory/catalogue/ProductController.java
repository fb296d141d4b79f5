package dev.holdfast.inventory.catalogue;

import dev.holdfast.contracts.Limits;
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

  @PutMapping("/products/{sku}")
  @Requires(Scope.ADMIN)
  ResponseEntity<ProductView> put(@PathVariable String sku, @RequestBody ProductDetails details) {
    var saved = catalogue.put(Check.sku("sku", sku), details);
    return ResponseEntity.status(saved.created() ? HttpStatus.CREATED : HttpStatus.OK)
        .body(saved.product());
  }

  @PatchMapping("/products/{sku}")
  @Requires(Scope.ADMIN)
  ProductView patch(@PathVariable String sku, @RequestBody JsonNode changes) {
    return catalogue.edit(
        Check.sku("sku", sku), details -> StrictJson.patch(details, changes, ProductDetails.class));
  }

  @GetMapping("/products/{sku}")
  ProductView get(@PathVariable String sku, Caller caller) {
    var product = catalogue.get(Check.sku("sku", sku));
    if (isStaff(caller)) return product;
    if (!product.details().active()) throw Catalogue.notFound(product.sku()).toException();
    return product.withoutFigures();
  }

  @GetMapping(path = "/products", produces = "application/json")
  Page<ProductView> list(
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
