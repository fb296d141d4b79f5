package dev.holdfast.platform.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.probe.Probe;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WritesTest {
  private final Transactions transactions = Probe.bean(Transactions.class);
  private final Writes writes = Probe.bean(Writes.class);
  private final String text = UUID.randomUUID().toString();

  @Test
  void aBatchWritesWithItsCommit() {
    long seenInside = transactions.runBatch(() -> addNotes(UUID.randomUUID(), UUID.randomUUID()));

    assertThat(seenInside).isZero();
    assertThat(notes()).isEqualTo(2);
  }

  @Test
  void anyOtherTransactionWritesAtOnce() {
    assertThat(transactions.run(() -> addNotes(UUID.randomUUID()))).isOne();
  }

  @Test
  void aWriteThatFailsTakesTheWholeBatchBack() {
    assertThatThrownBy(
            () ->
                transactions.runBatch(
                    () -> {
                      Probe.jdbc()
                          .sql("INSERT INTO notes VALUES (gen_random_uuid(), ?)")
                          .param(text)
                          .update();
                      addNotes(UUID.randomUUID());
                      writes.add("INSERT INTO notes VALUES (gen_random_uuid(), NULL)", List.of());
                      return 0;
                    }))
        .matches(thrown -> Failure.of(thrown) == Failure.BAD_ENTRY);

    assertThat(notes()).isZero();
  }

  @Test
  void aBatchThatLosesAKeyRunsAgainWithoutItsFirstWrites() {
    var taken = UUID.randomUUID();
    transactions.runBatch(() -> addNotes(taken));
    var attempts = new AtomicInteger();

    transactions.runBatch(
        () ->
            attempts.incrementAndGet() == 1
                ? addNotes(UUID.randomUUID(), taken)
                : addNotes(UUID.randomUUID()));

    assertThat(attempts).hasValue(2);
    assertThat(notes()).isEqualTo(2);
  }

  private long addNotes(UUID... ids) {
    for (var id : ids) writes.add("INSERT INTO notes VALUES (?, ?)", List.of(id, text));
    return notes();
  }

  private long notes() {
    return Probe.jdbc()
        .sql("SELECT count(*) FROM notes WHERE text = ?")
        .param(text)
        .query(Long.class)
        .single();
  }
}
