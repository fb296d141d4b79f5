package dev.holdfast.platform.outbox;

import io.debezium.engine.DebeziumEngine.ChangeConsumer;
import io.debezium.engine.DebeziumEngine.RecordCommitter;
import io.debezium.engine.RecordChangeEvent;
import java.time.Instant;
import java.util.List;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes the rows that Debezium decodes and hands them to Kafka, without waiting for one before it
 * sends the next. The slot moves only at a heartbeat, once Kafka has acknowledged everything before
 * it.
 */
final class OutboxStream implements ChangeConsumer<RecordChangeEvent<SourceRecord>> {
  private static final Logger log = LoggerFactory.getLogger(OutboxStream.class);

  private final OutboxPublisher publisher;
  private final RelayStore store;
  private final Runnable onHeartbeat;

  OutboxStream(OutboxPublisher publisher, RelayStore store, Runnable onHeartbeat) {
    this.publisher = publisher;
    this.store = store;
    this.onHeartbeat = onHeartbeat;
  }

  @Override
  public void handleBatch(
      List<RecordChangeEvent<SourceRecord>> changes,
      RecordCommitter<RecordChangeEvent<SourceRecord>> committer)
      throws InterruptedException {
    for (var change : changes) {
      var row = ((Struct) change.record().value()).getStruct("after");
      if (change.record().topic().endsWith(".outbox")) {
        publisher.send(row.getString("events"), Instant.parse(row.getString("created_at")));
      } else {
        passHeartbeat(
            row.getInt64("beat"),
            row.getInt64("horizon"),
            Instant.parse(row.getString("written_at")));
        committer.markProcessed(change);
        committer.markBatchFinished();
      }
    }
  }

  private void passHeartbeat(long beat, long horizon, Instant writtenAt)
      throws InterruptedException {
    if (store.isReplayOwedAt(beat)) replay();
    publisher.awaitAcknowledged();
    store.markRelayed(beat, horizon, writtenAt);
    onHeartbeat.run();
  }

  private void replay() throws InterruptedException {
    log.info("The replication slot is new or has skipped changes: sending the retained outbox");
    for (var rows = store.rowsAfter(0);
        !rows.isEmpty();
        rows = store.rowsAfter(rows.getLast().id())) {
      for (var row : rows) publisher.send(row.events(), row.createdAt());
    }
  }
}
