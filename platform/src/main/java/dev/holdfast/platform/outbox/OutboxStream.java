package dev.holdfast.platform.outbox;

import dev.holdfast.platform.outbox.OutboxPublisher.Receipt;
import io.debezium.engine.DebeziumEngine.ChangeConsumer;
import io.debezium.engine.DebeziumEngine.RecordCommitter;
import io.debezium.engine.RecordChangeEvent;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes the rows that Debezium decodes and hands them to Kafka. It does not wait for one row before
 * it sends the next, but lets the slot move only past rows that Kafka has acknowledged.
 */
final class OutboxStream implements ChangeConsumer<RecordChangeEvent<SourceRecord>> {
  private static final Logger log = LoggerFactory.getLogger(OutboxStream.class);

  private record Sent(RecordChangeEvent<SourceRecord> change, Receipt receipt) {}

  private final Deque<Sent> unacknowledged = new ArrayDeque<>();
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
        var receipt =
            publisher.send(row.getString("events"), Instant.parse(row.getString("created_at")));
        unacknowledged.add(new Sent(change, receipt));
        markAcknowledged(committer, Receipt::isAnswered);
      } else {
        markAcknowledged(committer, receipt -> true);
        passHeartbeat(row.getInt64("beat"), row.getInt64("horizon"));
        committer.markProcessed(change);
      }
    }
    committer.markBatchFinished();
  }

  private void markAcknowledged(
      RecordCommitter<RecordChangeEvent<SourceRecord>> committer, Predicate<Receipt> waitFor)
      throws InterruptedException {
    while (!unacknowledged.isEmpty() && waitFor.test(unacknowledged.getFirst().receipt())) {
      unacknowledged.getFirst().receipt().awaitAcknowledged();
      committer.markProcessed(unacknowledged.removeFirst().change());
    }
  }

  private void passHeartbeat(long beat, long horizon) throws InterruptedException {
    if (store.isReplayOwedAt(beat)) replay();
    store.markRelayed(beat, horizon);
    onHeartbeat.run();
  }

  private void replay() throws InterruptedException {
    log.info("The replication slot is new or has skipped changes: sending the retained outbox");
    for (var rows = store.rowsAfter(0);
        !rows.isEmpty();
        rows = store.rowsAfter(rows.getLast().id())) {
      var receipts = new ArrayList<Receipt>();
      for (var row : rows) receipts.add(publisher.send(row.events(), row.createdAt()));
      for (var receipt : receipts) receipt.awaitAcknowledged();
    }
  }
}
