package dev.holdfast.platform.commit;

import dev.holdfast.platform.Worker;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Transactions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Lets many requests share one transaction. Whatever queued while the last transaction ran is the
 * next batch, so a lone request waits for nothing and a crowd pays for one commit.
 *
 * <p>Declare each as a bean, so that it starts and stops with the application.
 */
public final class GroupCommit<C, R> extends Worker {
  private static final int QUEUE_CAPACITY = 2048;
  private static final int LARGEST_BATCH = 512;

  private record Entry<C, R>(C command, CompletableFuture<Outcome<R>> outcome) {}

  private final BlockingQueue<Entry<C, R>> queue = new ArrayBlockingQueue<>(QUEUE_CAPACITY);
  private final Transactions transactions;
  private final Function<List<C>, List<Outcome<R>>> apply;

  /**
   * Makes a queue with one thread behind it.
   *
   * @param apply runs inside a transaction, perhaps more than once, and returns one outcome for
   *     each command, in their order
   */
  public GroupCommit(
      String name, Transactions transactions, Function<List<C>, List<Outcome<R>>> apply) {
    super(name);
    this.transactions = transactions;
    this.apply = apply;
  }

  /**
   * Blocks until the command's batch has committed. Throws its refusal, or BUSY if the queue is
   * full.
   */
  public R submit(C command) {
    var entry = new Entry<C, R>(command, new CompletableFuture<>());
    if (!queue.offer(entry)) throw Problem.BUSY.toException();
    if (!isRunning() && queue.remove(entry)) throw Problem.BUSY.toException();
    return entry.outcome().join().orThrow();
  }

  @Override
  protected void work() throws InterruptedException {
    var batch = new ArrayList<Entry<C, R>>();
    batch.add(queue.take());
    queue.drainTo(batch, LARGEST_BATCH - 1);
    try {
      Transactions.isolatingBadEntries(
          batch, this::commit, (entry, cause) -> entry.outcome().completeExceptionally(cause));
    } finally {
      // Only an outage leaves entries open. If it hid a commit's reply, the caller's key will tell.
      refuse(batch, Problem.UNAVAILABLE);
    }
  }

  private void commit(List<Entry<C, R>> entries) {
    var commands = entries.stream().map(Entry::command).toList();
    var outcomes = transactions.run(() -> apply.apply(commands));
    for (int i = 0; i < entries.size(); i++) entries.get(i).outcome().complete(outcomes.get(i));
  }

  @Override
  public void stop() {
    super.stop();
    var unstarted = new ArrayList<Entry<C, R>>();
    queue.drainTo(unstarted);
    refuse(unstarted, Problem.BUSY);
  }

  private void refuse(List<Entry<C, R>> entries, Problem problem) {
    var refusal = Outcome.<R>refused(problem);
    entries.forEach(entry -> entry.outcome().complete(refusal));
  }
}
