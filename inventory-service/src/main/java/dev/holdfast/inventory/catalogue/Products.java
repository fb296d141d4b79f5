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

  /**
   * The first products after a SKU that have the text in their SKU, name or brand.
   *
   * <p>The index takes as long as there are matches, and a scan as long as they are far apart. The
   * planner cannot tell which a text needs, so a short scan finds out.
   */
  default List<Product> search(String text, boolean inactiveToo, String after, int rows) {
    var nearby = scanNext(text, inactiveToo, after, rows);
    return nearby.size() == rows || text.isEmpty()
        ? nearby
        : lookUp(text, inactiveToo, after, rows);
  }

  @NativeQuery(
      """
      SELECT *
      FROM (SELECT * FROM products WHERE sku > :after AND (active OR :inactiveToo)
            ORDER BY sku LIMIT 20000) AS nearby
      WHERE strpos(search_text, lower(:text)) > 0
      ORDER BY sku LIMIT :rows""")
  List<Product> scanNext(String text, boolean inactiveToo, String after, int rows);

  /** {@code OFFSET 0} keeps the other conditions from tempting the planner to another index. */
  @NativeQuery(
      """
      SELECT *
      FROM (SELECT * FROM products WHERE trigrams(search_text) @@ trigram_query(lower(:text))
            OFFSET 0) AS candidates
      WHERE sku > :after AND (active OR :inactiveToo) AND strpos(search_text, lower(:text)) > 0
      ORDER BY sku LIMIT :rows""")
  List<Product> lookUp(String text, boolean inactiveToo, String after, int rows);
}
