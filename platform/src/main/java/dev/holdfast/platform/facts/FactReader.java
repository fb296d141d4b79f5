package dev.holdfast.platform.facts;

import static java.util.Objects.requireNonNull;

import dev.holdfast.platform.Budget;
import dev.holdfast.platform.events.ConsumerWatch;
import dev.holdfast.platform.outbox.RelayWatch;
import dev.holdfast.platform.problem.Problem;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads facts from one snapshot, and has PostgreSQL cancel a read that misses its budget. */
@Component
public class FactReader {
  private static final Problem TIMEOUT =
      Problem.of(503, "TIMEOUT", "The database did not answer within the time allowed.");

  private final PlatformTransactionManager transactions;
  private final JdbcClient jdbc;
  private final RelayWatch relay;
  private final ConsumerWatch consumer;

  FactReader(DataSource database, JdbcClient jdbc, RelayWatch relay, ConsumerWatch consumer) {
    this.transactions = new JdbcTransactionManager(database);
    this.jdbc = jdbc;
    this.relay = relay;
    this.consumer = consumer;
  }

  <T> Summary<T> summary(Budget budget, Supplier<T> totals) {
    // Before a connection is taken, and with time to spare for the rest if Kafka is down.
    var due = consumer.askKafka(budget.share(0.5));
    return read(
        budget,
        () -> {
          var age = relay.heartbeatAge();
          return new Summary<>(
              new Summary.Relay(RelayWatch.isHealthy(age), age == null ? null : age.toMillis()),
              new Summary.Consumer(consumer.isUp(), due == null ? null : consumer.lagBehind(due)),
              consumer.deadLetters(),
              totals.get());
        });
  }

  <T> T read(Budget budget, Supplier<T> work) {
    var transaction = new TransactionTemplate(transactions);
    // PostgreSQL's limit is exact, but starts anew with each statement. This one covers them all.
    transaction.setTimeout((int) Math.ceilDiv(budget.millisLeft(), 1000));
    try {
      return requireNonNull(
          transaction.execute(
              status -> {
                jdbc.sql(
                        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;"
                            + " SET LOCAL statement_timeout = "
                            + budget.millisLeft())
                    .update();
                return work.get();
              }));
    } catch (RuntimeException failure) {
      throw budget.isSpent() ? TIMEOUT.toException() : failure;
    }
  }
}
