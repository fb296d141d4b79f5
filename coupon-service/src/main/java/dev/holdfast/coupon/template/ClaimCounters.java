package dev.holdfast.coupon.template;

import dev.holdfast.platform.sql.Columns;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** How many coupons of each code are out. Templates only start and read these counts. */
@Repository
class ClaimCounters {
  private final JdbcClient jdbc;

  ClaimCounters(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  void start(String code) {
    jdbc.sql("INSERT INTO claim_counters (code) VALUES (?)").param(code).update();
  }

  long of(String code) {
    return of(List.of(code)).getFirst();
  }

  /** One count for each of the codes, in their order. */
  List<Long> of(List<String> codes) {
    return jdbc.sql(
            """
            SELECT claimed FROM unnest(?) WITH ORDINALITY AS wanted (code, position)
            LEFT JOIN claim_counters USING (code) ORDER BY position""")
        .param(Columns.texts(codes))
        .query((row, n) -> row.getLong("claimed"))
        .list();
  }
}
