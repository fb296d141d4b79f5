package dev.holdfast.platform.outbox;

import io.debezium.config.CommonConnectorConfig;
import io.debezium.config.Configuration;
import io.debezium.connector.postgresql.PostgresConnector;
import io.debezium.connector.postgresql.PostgresConnectorTask;
import io.debezium.connector.postgresql.PostgresOffsetContext;
import io.debezium.connector.postgresql.PostgresPartition;
import io.debezium.pipeline.ChangeEventSourceCoordinator;
import java.util.concurrent.Executor;
import org.apache.kafka.connect.connector.Task;

/**
 * Debezium's PostgreSQL connector, with its one {@code poll.interval.ms} split in two.
 *
 * <p>The setting is both the WAL reader's pause, which delays events and should be short, and the
 * time-out of the queue behind it, which spins through its last millisecond and should be long.
 * With {@code max.batch.size=1} each row wakes the queue, so a long time-out there delays nothing.
 */
public final class OutboxConnector extends PostgresConnector {
  private static final int QUEUE_TIMEOUT_MS = 500;

  @Override
  public Class<? extends Task> taskClass() {
    return OutboxTask.class;
  }

  /** The reader has its settings from {@code preStart}, and the queue from {@code start}. */
  public static final class OutboxTask extends PostgresConnectorTask {
    private final Executor committer = Nudges.named("debezium-commit");

    @Override
    public ChangeEventSourceCoordinator<PostgresPartition, PostgresOffsetContext> start(
        Configuration config) {
      return super.start(
          config.edit().with(CommonConnectorConfig.POLL_INTERVAL_MS, QUEUE_TIMEOUT_MS).build());
    }

    /**
     * Moving the slot has to wait for the reader's read to end (see {@link PatientSockets}), and
     * the thread that calls this has rows to deliver meanwhile.
     */
    @Override
    public void performCommit() {
      committer.execute(super::performCommit);
    }
  }
}
