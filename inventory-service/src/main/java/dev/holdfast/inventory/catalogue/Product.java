package dev.holdfast.inventory.catalogue;

import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "products")
class Product {
  @Id private String sku;
  @Embedded private ProductDetails details;

  protected Product() {}

  Product(String sku, ProductDetails details) {
    this.sku = sku;
    this.details = details;
  }

  String sku() {
    return sku;
  }

  ProductDetails details() {
    return details;
  }

  void replace(ProductDetails details) {
    this.details = details;
  }
}
