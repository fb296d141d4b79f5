package dev.holdfast.platform.commit;

import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import dev.holdfast.platform.sql.Failure;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.probe.Probe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GroupCommitTest {
  private final Semaphore started = new Semaphore(0);
  private final CompletableFuture<Void> gate = new CompletableFuture<>();
  private final Map<String, Future<String>> callers = new HashMap<>();

  /** Each command is SQL, and its result is the id of the transaction that it ran in. */
  private final GroupCommit<String, String> commits =
      new GroupCommit<>(
          "test",
          Probe.bean(Admission.class),
          Probe.bean(Transactions.class),
          batch -> {
            started.release();
            gate.join();
            return batch.stream().map(GroupCommitTest::execute).toList();
          });

  @BeforeEach
  void holdUpTheFirstBatches() throws InterruptedException {
    commits.start();
    for (int i = 0; i < BatchQueue.BATCHES_AT_ONCE; i++) {
      queue("SELECT 0");
      started.acquire();
    }
  }

  @AfterEach
  void stop() {
    gate.complete(null);
    commits.stop();
  }

  @Test
  void whatQueuesBehindATransactionSharesTheNext() {
    IntStream.rangeClosed(1, 50).forEach(n -> queue("SELECT " + n));
    gate.complete(null);

    assertThat(IntStream.rangeClosed(1, 50).mapToObj(n -> resultOf("SELECT " + n)).distinct())
        .singleElement()
        .asString()
        .containsOnlyDigits();
  }

  @Test
  void aBadEntryFailsNoNeighbour() {
    List.of("SELECT 1", "SELECT 1/0", "SELECT 2", "SELECT 3").forEach(this::queue);
    gate.complete(null);

    assertThat(resultOf("SELECT 1/0")).contains("division by zero");
    assertThat(Stream.of("SELECT 1", "SELECT 2", "SELECT 3").map(this::resultOf))
        .allMatch(id -> id.matches("\\d+"));
  }

  @Test
  void anOutageAnswersUnavailableAndTheQueueLivesOn() {
    var hangUp = "SELECT pg_terminate_backend(pg_backend_pid())";
    List.of("SELECT 1", hangUp).forEach(this::queue);
    gate.complete(null);

    assertThat(Stream.of("SELECT 1", hangUp).map(this::resultOf)).containsOnly("UNAVAILABLE");
    assertThat(commits.submit("SELECT 2")).containsOnlyDigits();
  }

  @Test
  void aFullQueueAnswersBusyAtOnce() {
    IntStream.rangeClosed(1, 4096).forEach(n -> queue("SELECT " + n));

    assertThatThrownBy(() -> commits.submit("SELECT -1"))
        .isInstanceOfSatisfying(
            ProblemException.class,
            refusal -> assertThat(refusal.problem()).isEqualTo(Problem.BUSY));
    gate.complete(null);
    assertThat(resultOf("SELECT 4096")).containsOnlyDigits();
  }

  private static Outcome<String> execute(String sql) {
    return Outcome.done(
        Probe.jdbc()
            .sql(sql + ", pg_current_xact_id()::text")
            .query((row, n) -> row.getString(2))
            .single());
  }

  /** Returns once the caller is waiting for its outcome. */
  private void queue(String sql) {
    var call = new FutureTask<>(() -> commits.submit(sql));
    var caller = Thread.startVirtualThread(call);
    while (!(LockSupport.getBlocker(caller) instanceof ForkJoinTask)) LockSupport.parkNanos(10_000);
    callers.put(sql, call);
  }

  private String resultOf(String sql) {
    var call = callers.get(sql);
    eventually().until(call::isDone);
    if (call.state() == Future.State.SUCCESS) return call.resultNow();
    return call.exceptionNow() instanceof ProblemException refusal
        ? refusal.problem().code()
        : Failure.describe(call.exceptionNow());
  }
}
