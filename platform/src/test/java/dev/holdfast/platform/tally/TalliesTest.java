package dev.holdfast.platform.tally;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Crowd;
import java.math.BigInteger;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TalliesTest {
  private final Tallies tallies = Probe.bean(Tallies.class);
  private final Transactions transactions = Probe.bean(Transactions.class);
  private final String name = UUID.randomUUID().toString();

  @Test
  void writersAndFoldsAtOnceLoseNothing() {
    Crowd.of(
        8,
        n -> {
          for (int round = 0; round < 50; round++) {
            if (n < 2) tallies.fold();
            else transactions.runBatch(() -> add(n));
          }
          return n;
        });
    tallies.fold();

    assertThat(tallies.read().count(name)).isEqualTo(50 * (2 + 3 + 4 + 5 + 6 + 7));
    assertThat(
            Probe.jdbc()
                .sql("SELECT writer FROM tallies WHERE name = ?")
                .param(name)
                .query(Integer.class)
                .list())
        .containsExactly(0);
  }

  @Test
  void anOpenTransactionHoldsUpNeitherAnotherNorAFold() {
    transactions.run(
        () -> {
          add(1);
          CompletableFuture.runAsync(
                  () -> {
                    transactions.runBatch(() -> add(10));
                    tallies.fold();
                  })
              .join();
          return add(100);
        });

    assertThat(tallies.read().count(name)).isEqualTo(111);
  }

  @Test
  void aTransactionThatFailsCountsNothing() {
    assertThatThrownBy(() -> transactions.run(() -> Math.addExact(add(1), Long.MAX_VALUE)))
        .isInstanceOf(ArithmeticException.class);

    assertThat(tallies.read().count(name)).isZero();
  }

  @Test
  void aSumMayOutgrowALong() {
    add(Long.MAX_VALUE);
    add(Long.MAX_VALUE);

    assertThat(tallies.read().sum(name)).isEqualTo(new BigInteger("18446744073709551614"));
  }

  private long add(long amount) {
    tallies.add(new Tally().add(name, amount));
    return amount;
  }
}
