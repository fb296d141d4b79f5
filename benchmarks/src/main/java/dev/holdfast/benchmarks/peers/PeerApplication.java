package dev.holdfast.benchmarks.peers;

import com.zaxxer.hikari.HikariDataSource;
import dev.holdfast.launcher.Installation;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import javax.sql.DataSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Runs the peer that {@code PEER_NAME} names, on databases that are still empty. */
@SpringBootApplication(proxyBeanMethods = false)
public class PeerApplication {
  private static final int POOL_SIZE = 16;

  private final Environment settings;

  PeerApplication(Environment settings) {
    this.settings = settings;
  }

  public static void main(String[] arguments) {
    SpringApplication.run(PeerApplication.class, arguments);
  }

  @Bean
  Peer peer() throws IOException {
    var name = settings.getRequiredProperty("peer.name");
    var orders = database("orders");
    return switch (name) {
      case "conditional" -> new ConditionalPeer(orders);
      case "pessimistic" -> new PessimisticPeer(orders);
      case "dbos" -> new DbosPeer(orders, database("inventory"));
      case "redis-lua", "redis-lua-lean" -> new RedisLuaPeer(orders, redis());
      case "redis-lock" -> new RedisLockPeer(orders, redis());
      default -> throw new IllegalArgumentException("No peer is called " + name);
    };
  }

  private DataSource database(String name) throws IOException {
    var pool = new HikariDataSource();
    pool.setJdbcUrl(settings.getRequiredProperty("peer." + name + ".url"));
    pool.setUsername(name);
    pool.setPassword(settings.getRequiredProperty("peer.password"));
    pool.setMaximumPoolSize(POOL_SIZE);
    // Every query here is by key: plan it once, and not for a table that was still small.
    pool.setConnectionInitSql("SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off");
    JdbcClient.create(pool).sql(Installation.resource(Peer.class, "schema.sql")).update();
    return pool;
  }

  /** One connection, on which Lettuce pipelines the commands of all threads. */
  private RedisCommands<String, String> redis() {
    return RedisClient.create(settings.getRequiredProperty("peer.redis.url")).connect().sync();
  }
}
