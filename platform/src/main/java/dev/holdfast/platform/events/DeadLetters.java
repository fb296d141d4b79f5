package dev.holdfast.platform.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.holdfast.platform.Ids;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Failure;
import dev.holdfast.platform.tracing.LogFields;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.time.Instant;
import java.util.UUID;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The records that could not be read or applied, kept byte for byte. */
@Repository
class DeadLetters {
  private static final Logger log = LoggerFactory.getLogger(DeadLetters.class);
  private static final int LONGEST_CAUSE = 2000;
  private static final int BYTES_LISTED = 16 * 1024;

  /** As an operator sees it: the bytes as text, and only the start of long ones. */
  record DeadLetter(
      UUID id,
      String topic,
      int partition,
      long offset,
      String type,
      String key,
      String value,
      String cause,
      Instant parkedAt) {}

  private final JdbcClient jdbc;

  DeadLetters(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** Parks a record once, however often its batch is delivered. */
  void park(Delivery delivery, RuntimeException failure) {
    var cause = Failure.describe(failure);
    jdbc.sql(
            """
            INSERT INTO dead_letters (id, topic, partition, "offset", timestamp, type, key, value, cause)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, left(?, ?)) ON CONFLICT DO NOTHING""")
        .params(
            Ids.next(),
            delivery.topic(),
            delivery.partition(),
            delivery.offset(),
            delivery.timestamp())
        .params(delivery.type(), delivery.key(), delivery.value(), cause, LONGEST_CAUSE)
        .update();
    LogFields.ofEvent(log.atError(), new String(delivery.key(), UTF_8), delivery.trace())
        .log(
            "Parked {}-{}@{} as a dead letter: {}",
            delivery.topic(),
            delivery.partition(),
            delivery.offset(),
            cause);
  }

  long count() {
    return jdbc.sql("SELECT count(*) FROM dead_letters").query(Long.class).single();
  }

  Page<DeadLetter> list(PageRequest request) {
    var rows =
        jdbc.sql(
                """
                SELECT id, topic, partition, "offset", cause, parked_at, substr(type, 1, :bytes) AS type,
                       substr(key, 1, :bytes) AS key, substr(value, 1, :bytes) AS value
                FROM dead_letters WHERE id < :below ORDER BY id DESC LIMIT :rows""")
            .param("bytes", BYTES_LISTED)
            .param("below", request.belowId())
            .param("rows", request.rowsToFetch())
            .query(
                (row, n) ->
                    new DeadLetter(
                        row.getObject("id", UUID.class),
                        row.getString("topic"),
                        row.getInt("partition"),
                        row.getLong("offset"),
                        new String(row.getBytes("type"), UTF_8),
                        new String(row.getBytes("key"), UTF_8),
                        new String(row.getBytes("value"), UTF_8),
                        row.getString("cause"),
                        requireNonNull(Columns.instant(row, "parked_at"))))
            .list();
    return request.page(rows, DeadLetter::id);
  }

  Delivery remove(UUID id) {
    return jdbc.sql("DELETE FROM dead_letters WHERE id = ? RETURNING *")
        .param(id)
        .query(
            (row, n) ->
                new Delivery(
                    row.getString("topic"),
                    row.getInt("partition"),
                    row.getLong("offset"),
                    row.getLong("timestamp"),
                    row.getBytes("type"),
                    row.getBytes("key"),
                    row.getBytes("value"),
                    new RecordHeaders()))
        .optional()
        .orElseThrow(
            () ->
                Problem.notFound("DEAD_LETTER_NOT_FOUND", "There is no such dead letter.")
                    .toException());
  }
}
