package dev.holdfast.inventory.warehouse;

import dev.holdfast.inventory.catalogue.Catalogue;
import dev.holdfast.inventory.catalogue.ProductView;
import dev.holdfast.inventory.stock.Ledger;
import dev.holdfast.inventory.stock.Movement;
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
class WarehouseController {
  private final Warehouse warehouse;
  private final Catalogue catalogue;
  private final Ledger ledger;

  WarehouseController(Warehouse warehouse, Catalogue catalogue, Ledger ledger) {
    this.warehouse = warehouse;
    this.catalogue = catalogue;
    this.ledger = ledger;
  }

  @PutMapping("/products/{sku}/stock")
  ProductView count(@PathVariable String sku, @RequestBody Count count) {
    return warehouse.count(Check.sku("sku", sku), count);
  }

  @PostMapping("/products/{sku}/stock-adjustments")
  ProductView adjust(
      @PathVariable String sku,
      @RequestHeader(name = IdempotencyKey.HEADER, required = false) @Nullable String key,
      @RequestBody Adjustment adjustment,
      Caller caller) {
    var checked = Check.sku("sku", sku);
    var path = "/products/" + checked + "/stock-adjustments";
    return warehouse.adjust(
        checked, adjustment, IdempotencyKey.of(key, caller.subject(), path, adjustment));
  }

  @GetMapping("/products/{sku}/ledger")
  Page<Movement> ledger(@PathVariable String sku, PageRequest request) {
    return ledger.page(catalogue.get(Check.sku("sku", sku)).sku(), request);
  }
}
