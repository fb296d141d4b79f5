package dev.holdfast.platform.commit;

import dev.holdfast.platform.Worker;
import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.tracing.Trace;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A bounded queue of requests, served by batch. Whatever queued while the last batches were served
 * is in the next, so a lone request waits for nothing.
 *
 * <p>Declare each as a bean, so that it starts and stops with the application.
 */
public abstract class BatchQueue<C, R> extends Worker {
  /**
   * Two, so that one batch is being worked on while the other waits for its commit or its reply.
   */
  protected static final int BATCHES_AT_ONCE = 2;

  private static final int CAPACITY = 4096;
  private static final int LARGEST_BATCH = 512;
  private static final int LARGEST_CROWD = 300;
  private static final double SHARE_OF_THE_CROWD = 0.4;
  private static final long LINGER_NANOS_PER_REQUEST = 120_000;
  private static final long NANOS_BETWEEN_LOOKS = 500_000;

  /** A waiting request. */
  protected record Entry<C, R>(
      C command, CompletableFuture<Outcome<R>> outcome, @Nullable Trace trace) {}

  private final BlockingQueue<Entry<C, R>> queue = new ArrayBlockingQueue<>(CAPACITY);
  private final Lock gathering = new ReentrantLock();
  private final Admission admission;
  private final DistributionSummary sizes;
  private volatile boolean hurried;

  protected BatchQueue(String name, Admission admission) {
    super(name, BATCHES_AT_ONCE);
    this.admission = admission;
    this.sizes = Metrics.summary("holdfast.batch.size", "queue", name);
    Metrics.gaugeCollectionSize("holdfast.queue.depth", Tags.of("queue", name), queue);
  }

  /** Completes each entry. Those that a failure leaves open are answered with UNAVAILABLE. */
  protected abstract void serve(List<Entry<C, R>> batch);

  /** Blocks until the command's batch is served, and throws its refusal. */
  public R submit(C command) {
    return enqueue(command).join().orThrow();
  }

  /**
   * The outcome is BUSY if the queue is full. What is chained to it runs on the queue's thread, and
   * must not block.
   */
  public CompletableFuture<Outcome<R>> enqueue(C command) {
    var entry = new Entry<C, R>(command, new CompletableFuture<>(), Trace.current());
    if (!queue.offer(entry) || (!isRunning() && queue.remove(entry))) {
      refuse(List.of(entry), Problem.BUSY);
    }
    return entry.outcome();
  }

  /** Lets what is queued go without waiting for more, as it has been gathered once already. */
  public void hurry() {
    if (!queue.isEmpty()) hurried = true;
  }

  @Override
  protected void work() throws InterruptedException {
    var batch = gather();
    sizes.record(batch.size());
    try {
      serve(batch);
    } finally {
      // If an outage hid a commit's reply, the caller's key will tell.
      refuse(batch, Problem.UNAVAILABLE);
    }
  }

  private List<Entry<C, R>> gather() throws InterruptedException {
    gathering.lockInterruptibly();
    try {
      var batch = new ArrayList<>(List.of(queue.take()));
      linger();
      hurried = false;
      queue.drainTo(batch, LARGEST_BATCH - 1);
      return batch;
    } finally {
      gathering.unlock();
    }
  }

  /**
   * In a crowd, waits up to 36 ms for more of it. A batch travels the whole saga as one, and that
   * costs about as much as fifteen orders do. Two or three large ones keep every step busy.
   */
  private void linger() {
    long start = System.nanoTime();
    while (true) {
      int crowd = Math.min(admission.inFlight(), LARGEST_CROWD);
      long left = crowd * LINGER_NANOS_PER_REQUEST - (System.nanoTime() - start);
      if (left <= 0 || hurried || queue.size() + 1 >= crowd * SHARE_OF_THE_CROWD) return;
      LockSupport.parkNanos(Math.min(left, NANOS_BETWEEN_LOOKS));
    }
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
