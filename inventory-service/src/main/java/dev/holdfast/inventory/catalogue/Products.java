package dev.holdfast.inventory.catalogue;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

interface Products extends Repository<Product, String> {
  Optional<Product> findById(String sku);

  @Lock(LockModeType.PESSIMISTIC_WRITE)
  Optional<Product> findLockedBySku(String sku);

  @NativeQuery(
      """
      SELECT * FROM products
      WHERE sku > :after AND (active OR :inactiveToo)
        AND strpos(lower(concat_ws(chr(10), sku, name, brand) COLLATE "default"), lower(:text)) > 0
      ORDER BY sku LIMIT :rows""")
  List<Product> search(String text, boolean inactiveToo, String after, int rows);
}
