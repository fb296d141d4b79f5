package dev.holdfast.inventory.catalogue;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.Rejection;
import dev.holdfast.inventory.stock.Stock;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Service;

/** Finds and edits products. It reads their stock and never writes it. */
@Service
public class Catalogue {
  record Saved(ProductView product, boolean created) {}

  private final Products products;
  private final Stock stock;
  private final EntityManager entities;
  private final Transactions transactions;

  Catalogue(Products products, Stock stock, EntityManager entities, Transactions transactions) {
    this.products = products;
    this.stock = stock;
    this.entities = entities;
    this.transactions = transactions;
  }

  public static Problem notFound(String sku) {
    return Problem.notFound(Rejection.PRODUCT_NOT_FOUND).with("sku", sku);
  }

  public ProductView get(String sku) {
    return view(products.findById(sku).orElseThrow(() -> notFound(sku).toException()));
  }

  Page<ProductView> search(String text, boolean inactiveToo, PageRequest request) {
    var found =
        products.search(text, inactiveToo, request.after(sku -> sku, ""), request.rowsToFetch());
    return request.page(views(found), ProductView::sku);
  }

  Saved put(String sku, ProductDetails details) {
    return transactions.run(
        () -> {
          var existing = products.findLockedBySku(sku);
          var product = existing.orElseGet(() -> new Product(sku, details));
          product.replace(details);
          // Always an INSERT for a new product, where a repository's save would merge. So of two
          // concurrent creations one conflicts, runs again, and finds the other's to replace.
          entities.persist(product);
          entities.flush();
          return new Saved(view(product), existing.isEmpty());
        });
  }

  /** Edits under the product's lock, so that concurrent edits of different fields all last. */
  ProductView edit(String sku, UnaryOperator<ProductDetails> change) {
    return transactions.run(
        () -> {
          var product =
              products.findLockedBySku(sku).orElseThrow(() -> notFound(sku).toException());
          product.replace(change.apply(product.details()));
          return view(product);
        });
  }

  private ProductView view(Product product) {
    return views(List.of(product)).getFirst();
  }

  private List<ProductView> views(List<Product> found) {
    var levels = stock.read(found.stream().map(Product::sku).toList());
    return found.stream()
        .map(product -> ProductView.of(product, requireNonNull(levels.get(product.sku()))))
        .toList();
  }
}
