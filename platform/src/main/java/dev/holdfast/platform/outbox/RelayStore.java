package dev.holdfast.platform.outbox;

import static java.util.Objects.requireNonNull;

import dev.holdfast.platform.sql.Columns;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The relay's SQL, on the one connection that holds its lock.
 *
 * <p>Heartbeats are numbered without gaps, and one is written before each start of the engine. So a
 * stream whose slot was made anew, by us or silently by Debezium, has lost a heartbeat. That gap is
 * the durable note that a replay is owed: it stays until one has finished.
 */
final class RelayStore {
  private static final long RELAY_LOCK = 0x486f6c6466617374L; // "Holdfast"
  private static final int ROWS_PER_READ = 32;
  private static final int ROWS_PER_PRUNE = 2000;

  record Row(long id, String events, Instant createdAt) {}

  private final JdbcClient jdbc;

  RelayStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** Elects this replica, until its connection ends. */
  boolean tryLock() {
    return jdbc.sql("SELECT pg_try_advisory_lock(?)")
        .param(RELAY_LOCK)
        .query(Boolean.class)
        .single();
  }

  /** Slots belong to the whole cluster, so the database's name tells the services' apart. */
  String slotName() {
    return jdbc.sql(
            "SELECT left('holdfast_' || regexp_replace(lower(current_database()), '[^a-z0-9]', '_', 'g'), 63)")
        .query(String.class)
        .single();
  }

  /**
   * Leaves the slot usable or gone. Debezium makes a new one where there is none, but would wait
   * half an hour on one that PostgreSQL has invalidated, or that a deposed relay still reads.
   */
  void freeSlot(String name) {
    jdbc.sql(
            "SELECT pg_terminate_backend(active_pid, 5000) FROM pg_replication_slots WHERE slot_name = ? AND active AND database = current_database()")
        .param(name)
        .query()
        .listOfRows();
    // Only PostgreSQL 17 and later have the column invalidation_reason.
    jdbc.sql(
            """
            SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots AS slot
            WHERE slot_name = ? AND database = current_database()
              AND (wal_status = 'lost' OR to_jsonb(slot) ->> 'invalidation_reason' IS NOT NULL)""")
        .param(name)
        .query()
        .listOfRows();
  }

  /** Leaves a gap if someone else has advanced the slot, which may have skipped no heartbeat. */
  void noteIfMoved(String slot) {
    jdbc.sql(
            """
            UPDATE relay_state SET written_beat = written_beat + 1
            WHERE relayed_lsn < (SELECT confirmed_flush_lsn FROM pg_replication_slots WHERE slot_name = ?)""")
        .param(slot)
        .update();
  }

  /**
   * No slot may mean a restore, whose fresh topics lack even what was relayed. So nothing counts as
   * relayed until the replay has finished.
   */
  void holdPruningIfMissing(String slot) {
    jdbc.sql(
            "UPDATE relay_state SET horizon = 0 WHERE NOT EXISTS (SELECT FROM pg_replication_slots WHERE slot_name = ?)")
        .param(slot)
        .update();
  }

  /** Also keeps an idle database's slot moving, which would else hold back the cluster's WAL. */
  void writeHeartbeat() {
    jdbc.sql(
            """
            WITH earlier AS (DELETE FROM relay_heartbeats),
                 state AS (UPDATE relay_state SET written_beat = written_beat + 1 RETURNING written_beat)
            INSERT INTO relay_heartbeats (beat, horizon)
            SELECT written_beat, pg_snapshot_xmin(pg_current_snapshot())::text::bigint FROM state""")
        .update();
  }

  boolean isReplayOwedAt(long beat) {
    return jdbc.sql("SELECT ? > relayed_beat + 1 FROM relay_state")
        .param(beat)
        .query(Boolean.class)
        .single();
  }

  /** Kafka has everything that committed before this heartbeat. */
  void markRelayed(long beat, long horizon, Instant writtenAt) {
    jdbc.sql(
            """
            UPDATE relay_state
            SET relayed_beat = :beat, relayed_beat_at = :at, horizon = :horizon, relayed_lsn = pg_current_wal_insert_lsn()
            WHERE relayed_beat < :beat""")
        .param("beat", beat)
        .param("at", writtenAt.atOffset(ZoneOffset.UTC))
        .param("horizon", horizon)
        .update();
  }

  List<Row> rowsAfter(long id) {
    return jdbc.sql("SELECT id, events, created_at FROM outbox WHERE id > ? ORDER BY id LIMIT ?")
        .params(id, ROWS_PER_READ)
        .query(
            (row, n) ->
                new Row(
                    row.getLong("id"),
                    row.getString("events"),
                    requireNonNull(Columns.instant(row, "created_at"))))
        .list();
  }

  /**
   * Deletes rows that are both old and relayed. Ids are not in commit order, so "relayed" goes by
   * transaction: every one below the horizon had ended before a heartbeat that got through. A row
   * from a transaction yet to come was restored from another cluster's dump, and then replayed.
   */
  void prune(Duration retention) {
    jdbc.sql(
            """
            DELETE FROM outbox USING relay_state
            WHERE id = ANY(ARRAY(SELECT id FROM outbox ORDER BY id LIMIT ?))
              AND created_at < now() - make_interval(secs => ?)
              AND horizon > 0
              AND transaction_id NOT BETWEEN horizon AND pg_snapshot_xmax(pg_current_snapshot())::text::bigint""")
        .params(ROWS_PER_PRUNE, retention.toSeconds())
        .update();
  }
}
