package dev.holdfast.platform.sql;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work in a transaction, and runs it again when it loses to a concurrent one. */
@Component
public class Transactions {
  private static final int ATTEMPTS = 8;

  private final TransactionTemplate template;

  public Transactions(PlatformTransactionManager manager) {
    this.template = new TransactionTemplate(manager);
  }

  /** The work may run more than once, so it must change nothing outside the database. */
  public <T> T run(Supplier<T> work) {
    for (int attempt = 1; ; attempt++) {
      try {
        return requireNonNull(template.execute(status -> work.get()));
      } catch (RuntimeException thrown) {
        if (Failure.of(thrown) != Failure.CONFLICT || attempt == ATTEMPTS) throw thrown;
      }
    }
  }

  /**
   * Gives a batch to {@code commit}, which calls {@link #run}. If that fails, it halves the batch
   * until each bad entry stands alone, and gives those to {@code onBadEntry}. An outage is thrown,
   * with the earlier halves committed.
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
