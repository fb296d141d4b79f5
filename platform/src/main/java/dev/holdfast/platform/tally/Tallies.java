package dev.holdfast.platform.tally;

import dev.holdfast.platform.Worker;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Writes;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Running totals, written in the transaction that changes what they count. So they are exact on
 * every replica and after every crash, and reading them costs the same however much is stored.
 *
 * <p>Each database connection adds to rows of its own. It runs one transaction at a time, so no
 * batch ever waits for another's tally.
 */
@Component
public class Tallies extends Worker {
  private static final Duration BETWEEN_FOLDS = Duration.ofMinutes(1);
  private static final String ADDING =
      " ON CONFLICT (writer, name) DO UPDATE SET amount = tallies.amount + excluded.amount";

  private final JdbcClient jdbc;
  private final Writes writes;

  Tallies(JdbcClient jdbc, Writes writes) {
    super("tallies");
    this.jdbc = jdbc;
    this.writes = writes;
  }

  public void add(Tally tally) {
    var sums = tally.nonZero();
    if (sums.isEmpty()) return;
    writes.add(
        "INSERT INTO tallies SELECT pg_backend_pid(), * FROM unnest(?, ?::numeric[])" + ADDING,
        Columns.<Map.Entry<String, BigInteger>>of(sums.entrySet())
            .text(Map.Entry::getKey)
            .text(sum -> sum.getValue().toString())
            .arrays());
  }

  public Tally read() {
    var tally = new Tally();
    jdbc.sql("SELECT name, sum(amount) FROM tallies GROUP BY name")
        .query(
            row -> {
              tally.add(row.getString(1), row.getBigDecimal(2).toBigIntegerExact());
            });
    return tally;
  }

  @Override
  protected void work() throws InterruptedException {
    Thread.sleep(BETWEEN_FOLDS);
    fold();
  }

  /**
   * Connections come and go, so their rows are folded into those of writer 0. This waits for no
   * batch, and for another replica's fold only in the order of the names: it cannot deadlock.
   */
  void fold() {
    jdbc.sql(
            """
            WITH taken AS (
              DELETE FROM tallies
              WHERE (writer, name) IN (SELECT writer, name FROM tallies WHERE writer <> 0 FOR UPDATE SKIP LOCKED)
              RETURNING name, amount)
            INSERT INTO tallies SELECT 0, name, sum(amount) FROM taken GROUP BY name ORDER BY name"""
                + ADDING)
        .update();
  }
}
