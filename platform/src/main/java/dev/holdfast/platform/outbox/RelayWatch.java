package dev.holdfast.platform.outbox;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Judges the relay by the database, so that a standby gives the same answer as the leader. */
@Component
public class RelayWatch {
  private static final Duration OLDEST_HEALTHY_HEARTBEAT = Duration.ofSeconds(15);

  private final JdbcClient jdbc;

  RelayWatch(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public static boolean isHealthy(@Nullable Duration heartbeatAge) {
    return heartbeatAge != null && heartbeatAge.compareTo(OLDEST_HEALTHY_HEARTBEAT) < 0;
  }

  /** From when it was written, so it grows while the relay is behind as well as when it is dead. */
  public @Nullable Duration heartbeatAge() {
    return jdbc.sql(
            """
            SELECT (extract(epoch FROM clock_timestamp() - relayed_beat_at) * 1000)::bigint
            FROM relay_state WHERE relayed_beat_at IS NOT NULL""")
        .query(Long.class)
        .optional()
        .map(Duration::ofMillis)
        .orElse(null);
  }
}
