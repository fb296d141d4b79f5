package dev.holdfast.platform.outbox;

import dev.holdfast.contracts.Event;
import dev.holdfast.platform.sql.Writes;
import java.util.List;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Publishes events if, and only if, the caller's transaction commits. */
@Repository
public class Outbox {
  // A row holds a whole batch's events, because each row costs a trip through logical decoding.
  // This bounds what the relay must hold in memory for one.
  private static final int FULL_ROW = 256 * 1024;

  private final Writes writes;

  Outbox(Writes writes) {
    this.writes = writes;
  }

  public void append(List<? extends Event> events) {
    if (!TransactionSynchronizationManager.isActualTransactionActive()) {
      throw new IllegalStateException("Events belong in the transaction that makes them true");
    }
    var row = new StringBuilder();
    for (var event : events) {
      OutboxLine.of(event).appendTo(row);
      if (row.length() >= FULL_ROW) flush(row);
    }
    if (!row.isEmpty()) flush(row);
  }

  private void flush(StringBuilder row) {
    writes.add("INSERT INTO outbox (events) VALUES (?)", List.of(row.toString()));
    row.setLength(0);
  }
}
