package dev.holdfast.platform.commit;

import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.tracing.TracedBatch;
import java.util.List;
import java.util.function.Function;

/** Lets many requests share one transaction, so that a crowd pays for one commit. */
public final class GroupCommit<C, R> extends BatchQueue<C, R> {
  private final String name;
  private final Transactions transactions;
  private final Function<List<C>, List<Outcome<R>>> apply;

  /**
   * Makes a queue. Its batches may overlap, as those of two replicas do.
   *
   * @param apply runs inside a transaction, perhaps more than once, and returns one outcome for
   *     each command, in their order
   */
  public GroupCommit(
      String name,
      Admission admission,
      Transactions transactions,
      Function<List<C>, List<Outcome<R>>> apply) {
    super(name, admission);
    this.name = name;
    this.transactions = transactions;
    this.apply = apply;
  }

  @Override
  protected void serve(List<Entry<C, R>> batch) {
    Transactions.isolatingBadEntries(
        batch, this::commit, (entry, cause) -> entry.outcome().completeExceptionally(cause));
  }

  private void commit(List<Entry<C, R>> entries) {
    var commands = entries.stream().map(Entry::command).toList();
    var traced = new TracedBatch(name);
    entries.forEach(entry -> traced.addCommand(entry.command(), entry.trace()));
    var outcomes = traced.run(() -> transactions.runBatch(() -> apply.apply(commands)));
    for (int i = 0; i < entries.size(); i++) entries.get(i).outcome().complete(outcomes.get(i));
  }
}
