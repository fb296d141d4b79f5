package dev.holdfast.system.faults;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;

/** A product, with the shelf that its units really lie on. Its {@code onHand} must end as that. */
final class Product {
  static final int PURCHASE_LIMIT = 2;

  enum Kind {
    PLENTIFUL,
    /** Plentiful, and counted while it sells. */
    COUNTED,
    /** Plentiful, with a purchase limit. */
    LIMITED,
    /** Sells out. Its shelf loses only units that were sold. */
    SCARCE
  }

  final String sku;
  final Kind kind;
  final long price;
  final AtomicLong shelf = new AtomicLong();

  /** Whoever moves units takes one permit and a count takes all, so that it sees a still shelf. */
  private final Semaphore aisle = new Semaphore(Integer.MAX_VALUE, true);

  Product(String sku, Kind kind, long price) {
    this.sku = sku;
    this.kind = kind;
    this.price = price;
  }

  void enterAisle() throws InterruptedException {
    aisle.acquire();
  }

  void leaveAisle() {
    aisle.release();
  }

  void closeAisle() throws InterruptedException {
    aisle.acquire(Integer.MAX_VALUE);
  }

  void openAisle() {
    aisle.release(Integer.MAX_VALUE);
  }

  @Override
  public String toString() {
    return sku;
  }
}
