package dev.holdfast.benchmarks.peers;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.SetArgs;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import javax.sql.DataSource;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A Redis lock for each SKU, and a version check in case a lock's lease runs out. */
final class RedisLockPeer extends Peer {
  private static final SetArgs LEASE = SetArgs.Builder.nx().px(5_000);

  private final RedisCommands<String, String> redis;
  private final String unlock;

  /** Threads of one process queue here, so only one of them at a time asks Redis for a SKU. */
  private final LoadingCache<String, Lock> queues =
      Caffeine.newBuilder().weakValues().build(sku -> new ReentrantLock(true));

  RedisLockPeer(DataSource database, RedisCommands<String, String> redis) {
    super(database);
    this.redis = redis;
    unlock =
        redis.scriptLoad(
            "return redis.call('GET', KEYS[1]) == ARGV[1] and redis.call('DEL', KEYS[1]) or 0");
  }

  @Override
  Outcome place(Purchase purchase) {
    var outcome = lockFrom(0, purchase);
    return outcome instanceof Outcome.Refusal ? earlier(purchase).orElse(outcome) : outcome;
  }

  private Outcome lockFrom(int line, Purchase purchase) {
    if (line == purchase.skus().length) return placeLocked(purchase);
    var key = "lock:" + purchase.skus()[line];
    var owner = purchase.id().toString();
    var queue = queues.get(key);
    queue.lock();
    try {
      for (int attempt = 1; redis.set(key, owner, LEASE) == null; attempt++) {
        if (attempt == 1_000) throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE);
        LockSupport.parkNanos(
            ThreadLocalRandom.current().nextLong(Math.min(attempt, 20) * 1_000_000L));
      }
      try {
        return lockFrom(line + 1, purchase);
      } finally {
        redis.evalsha(unlock, ScriptOutputType.INTEGER, new String[] {key}, owner);
      }
    } finally {
      queue.unlock();
    }
  }

  private Outcome placeLocked(Purchase purchase) {
    var products = products(PRODUCTS, purchase);
    var outcome = decide(purchase, products);
    if (!(outcome instanceof Outcome.Order order)) return outcome;
    return transaction.execute(
        status -> {
          if (!insert(purchase, order)) return earlier(purchase).orElseThrow();
          update(purchase, products);
          return order;
        });
  }

  private void update(Purchase purchase, List<Product> products) {
    int updated =
        db.sql(
                """
                UPDATE products SET reserved = reserved + line.quantity, version = line.version + 1
                FROM unnest(?, ?, ?) AS line (sku, quantity, version)
                WHERE products.sku = line.sku AND products.version = line.version""")
            .params(
                purchase.skus(),
                purchase.quantities(),
                products.stream().mapToLong(Product::version).toArray())
            .update();
    if (updated < products.size())
      throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE);
  }
}
