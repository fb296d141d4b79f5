package dev.holdfast.inventory.warehouse;

import dev.holdfast.inventory.catalogue.Catalogue;
import dev.holdfast.inventory.catalogue.ProductView;
import dev.holdfast.inventory.stock.Ledger;
import dev.holdfast.inventory.stock.Movement;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.WAREHOUSE)
@Refuses(status = 404, code = "PRODUCT_NOT_FOUND", when = "No product has this SKU.")
class WarehouseController {
  private final Warehouse warehouse;
  private final Catalogue catalogue;
  private final Ledger ledger;

  WarehouseController(Warehouse warehouse, Catalogue catalogue, Ledger ledger) {
    this.warehouse = warehouse;
    this.catalogue = catalogue;
    this.ledger = ledger;
  }

  /** Sets a product's stock from a count. What has moved since the count is applied on top. */
  @PutMapping("/products/{sku}/stock")
  @Refuses(status = 409, code = "STALE_STOCK", when = "There has been a later count.")
  ProductView countStock(@PathVariable String sku, @RequestBody Count count) {
    return warehouse.count(Check.sku("sku", sku), count);
  }

  /** Changes a product's stock by a known amount. */
  @PostMapping("/products/{sku}/stock-adjustments")
  @Refuses(status = 409, code = "INSUFFICIENT_STOCK", when = "`onHand` would fall below 0.")
  ProductView adjustStock(
      @PathVariable String sku,
      @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
      @RequestBody Adjustment adjustment,
      Caller caller) {
    var checked = Check.sku("sku", sku);
    var path = "/products/" + checked + "/stock-adjustments";
    return warehouse.adjust(
        checked, adjustment, IdempotencyKey.of(key, caller.subject(), path, adjustment));
  }

  /** Lists a product's ledger, last written first. The deltas sum to its figures. */
  @GetMapping("/products/{sku}/ledger")
  Page<Movement> listMovements(@PathVariable String sku, PageRequest request) {
    return ledger.page(catalogue.get(Check.sku("sku", sku)).sku(), request);
  }
}
