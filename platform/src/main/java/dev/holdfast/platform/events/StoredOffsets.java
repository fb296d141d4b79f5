package dev.holdfast.platform.events;

import dev.holdfast.platform.sql.Columns;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** How far this database has consumed each partition. */
@Repository
class StoredOffsets {
  private final JdbcClient jdbc;

  StoredOffsets(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Map<TopicPartition, Long> all() {
    var offsets = new HashMap<TopicPartition, Long>();
    jdbc.sql("SELECT topic, partition, next_offset FROM consumer_offsets")
        .query(
            row -> {
              offsets.put(new TopicPartition(row.getString(1), row.getInt(2)), row.getLong(3));
            });
    return offsets;
  }

  /** Never lowers one: a deposed replica may come late, and a rewound one reads old records. */
  void raise(Map<TopicPartition, OffsetAndMetadata> offsets) {
    jdbc.sql(
            """
            INSERT INTO consumer_offsets AS stored SELECT * FROM unnest(?, ?, ?) ORDER BY 1, 2
            ON CONFLICT (topic, partition)
            DO UPDATE SET next_offset = GREATEST(stored.next_offset, excluded.next_offset)""")
        .params(
            Columns.of(offsets.entrySet())
                .text(entry -> entry.getKey().topic())
                .integer(entry -> entry.getKey().partition())
                .bigint(entry -> entry.getValue().offset())
                .arrays())
        .update();
  }

  /** Does nothing if another replica has raised it meanwhile. */
  void forget(TopicPartition partition, long offset) {
    jdbc.sql("DELETE FROM consumer_offsets WHERE (topic, partition, next_offset) = (?, ?, ?)")
        .params(partition.topic(), partition.partition(), offset)
        .update();
  }
}
