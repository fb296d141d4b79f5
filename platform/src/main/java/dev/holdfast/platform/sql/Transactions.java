package dev.holdfast.platform.sql;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work in a transaction, and runs it again when it loses to a concurrent one. */
@Component
public class Transactions {
  private static final int ATTEMPTS = 8;
  private static final Duration SLOW_BATCH = Duration.ofMillis(50);

  // A batch finds all its rows by key, so a plan serves for long, and planning would cost more
  // than running. Left alone, a plan that was made while a table was empty would scan all of it.
  private static final String PLAN_ONCE_BY_INDEX =
      """
      SELECT set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
             set_config('enable_bitmapscan', 'off', true), set_config('enable_hashjoin', 'off', true),
             set_config('enable_mergejoin', 'off', true)""";

  private final TransactionTemplate ordinary;
  private final TransactionTemplate withoutJpa;
  private final JdbcClient jdbc;
  private final Writes writes;

  Transactions(PlatformTransactionManager manager, DataSource database, Writes writes) {
    this.writes = writes;
    this.ordinary = new TransactionTemplate(manager);
    this.withoutJpa = new TransactionTemplate(new JdbcTransactionManager(database));
    this.jdbc = JdbcClient.create(database);
  }

  /** The work may run more than once, so it must change nothing outside the database. */
  public <T> T run(Supplier<T> work) {
    return retrying(ordinary, work);
  }

  /**
   * Like {@link #run}, for the hot path: plain SQL that finds its rows through indexes, and then
   * adds its {@link Writes}.
   */
  public <T> T runBatch(Supplier<T> work) {
    return retrying(
        withoutJpa,
        () -> {
          long start = System.nanoTime();
          jdbc.sql(PLAN_ONCE_BY_INDEX).query(row -> {});
          var result = writes.committingAfter(work);
          // A plan that was made for a handful of rows may still walk a whole index, and the table
          // can grow a thousandfold before PostgreSQL analyses it again.
          if (System.nanoTime() - start > SLOW_BATCH.toNanos()) jdbc.sql("DISCARD PLANS").update();
          return result;
        });
  }

  private static <T> T retrying(TransactionTemplate template, Supplier<T> work) {
    for (int attempt = 1; ; attempt++) {
      try {
        return requireNonNull(template.execute(status -> work.get()));
      } catch (RuntimeException thrown) {
        if (Failure.of(thrown) != Failure.CONFLICT || attempt == ATTEMPTS) throw thrown;
      }
    }
  }

  /**
   * Gives a batch to {@code commit}, which calls {@link #runBatch}. If that fails, it halves the
   * batch until each bad entry stands alone, and gives those to {@code onBadEntry}. An outage is
   * thrown, with the earlier halves committed.
   */
  public static <T> void isolatingBadEntries(
      List<T> batch, Consumer<List<T>> commit, BiConsumer<T, RuntimeException> onBadEntry) {
    try {
      commit.accept(batch);
    } catch (RuntimeException thrown) {
      var failure = Failure.of(thrown);
      if (failure != Failure.OUTAGE && batch.size() > 1) {
        int middle = batch.size() / 2;
        isolatingBadEntries(batch.subList(0, middle), commit, onBadEntry);
        isolatingBadEntries(batch.subList(middle, batch.size()), commit, onBadEntry);
      } else if (failure == Failure.BAD_ENTRY) {
        onBadEntry.accept(batch.getFirst(), thrown);
      } else {
        throw thrown;
      }
    }
  }
}
