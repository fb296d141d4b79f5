package dev.holdfast.coupon.terms;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.web.PageRequest;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.SqlArrayValue;
import org.springframework.stereotype.Repository;

/**
 * Every set of terms that a template has had. A revision never changes, so a coupon's snapshot of
 * its terms is one number, and a cached revision is never stale.
 */
@Repository
public class Revisions {
  // Both are counted in listed SKUs and brands.
  private static final int CACHE_CAPACITY = 200_000;
  private static final int FULL_PAGE = 50_000;

  private final Cache<Long, Terms> cache =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_CAPACITY)
          .<Long, Terms>weigher((revision, terms) -> 4 + terms.listed())
          .build();
  private final JdbcClient jdbc;

  Revisions(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public long add(Terms terms) {
    return jdbc.sql("INSERT INTO terms_revisions (terms) VALUES (?::json) RETURNING id")
        .param(Json.MAPPER.writeValueAsString(terms))
        .query(Long.class)
        .single();
  }

  public Terms get(long revision) {
    return requireNonNull(getAll(List.of(revision)).get(revision));
  }

  public Map<Long, Terms> getAll(Collection<Long> revisions) {
    return cache.getAll(revisions, this::load);
  }

  /** Ends a page early where its rows' terms would make an answer too large to hold in memory. */
  public <T> PageRequest shorten(PageRequest page, List<T> rows, ToLongFunction<T> revision) {
    int listed = 0;
    for (int shown = 1; shown < rows.size(); shown++) {
      listed += get(revision.applyAsLong(rows.get(shown - 1))).listed();
      if (listed >= FULL_PAGE) return new PageRequest(shown, page.cursor());
    }
    return page;
  }

  private Map<Long, Terms> load(Set<? extends Long> revisions) {
    var found = new HashMap<Long, Terms>();
    jdbc.sql("SELECT id, terms FROM terms_revisions WHERE id = ANY(?)")
        .param(new SqlArrayValue("int8", revisions.toArray()))
        .query(
            row -> {
              found.put(
                  row.getLong("id"), Json.MAPPER.readValue(row.getString("terms"), Terms.class));
            });
    return found;
  }
}
