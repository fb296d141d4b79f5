package dev.holdfast.benchmarks.peers;

import dev.holdfast.benchmarks.peers.Outcome.Line;
import dev.holdfast.benchmarks.peers.Outcome.Order;
import dev.holdfast.launcher.Installation;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;

/** Redis decides and PostgreSQL records, so no row is hot, and there are two sources of truth. */
final class RedisLuaPeer extends Peer {
  private static final String PRODUCT = "product:";

  private final RedisCommands<String, String> redis;
  private final String reserve;
  private final String release;

  RedisLuaPeer(DataSource database, RedisCommands<String, String> redis) throws IOException {
    super(database);
    this.redis = redis;
    reserve = redis.scriptLoad(Installation.resource(Peer.class, "reserve.lua"));
    release = redis.scriptLoad(Installation.resource(Peer.class, "release.lua"));
  }

  @Override
  Outcome place(Purchase purchase) {
    var keys = new String[purchase.skus().length + 1];
    var args = new String[keys.length];
    keys[0] = "order:" + purchase.scopedKey();
    args[0] = purchase.id().toString();
    for (int i = 1; i < keys.length; i++) {
      keys[i] = PRODUCT + purchase.skus()[i - 1];
      args[i] = String.valueOf(purchase.quantities()[i - 1]);
    }
    List<String> reply = redis.evalsha(reserve, ScriptOutputType.MULTI, keys, args);
    if (reply.size() == 1) return Outcome.Refusal.valueOf(reply.getFirst());

    // A repeat inserts too, which completes an order whose first request died between the two
    // stores.
    var order = order(reply);
    try {
      if (insert(purchase, order)) return order;
    } catch (DataAccessException e) {
      redis.evalsha(release, ScriptOutputType.INTEGER, keys, args);
      throw e;
    }
    var earlier = (Order) earlier(purchase).orElseThrow();
    // The ids differ if the earlier order's marker had expired, and so the stock was taken again.
    if (!earlier.id().equals(order.id()))
      redis.evalsha(release, ScriptOutputType.INTEGER, keys, args);
    return earlier;
  }

  private static Order order(List<String> reply) {
    var lines = new ArrayList<Line>();
    for (int i = 2; i < reply.size(); i += 4) {
      var sku = reply.get(i).substring(PRODUCT.length());
      lines.add(
          new Line(
              sku,
              reply.get(i + 1),
              Integer.parseInt(reply.get(i + 2)),
              Long.parseLong(reply.get(i + 3))));
    }
    return new Order(UUID.fromString(reply.get(0)), reply.get(1), lines);
  }

  @Override
  void putProduct(String sku, String name, long price, String currency) {
    super.putProduct(sku, name, price, currency);
    redis.hset(
        PRODUCT + sku, Map.of("name", name, "price", String.valueOf(price), "currency", currency));
  }

  @Override
  void putStock(String sku, long onHand) {
    super.putStock(sku, onHand);
    if (redis.exists(PRODUCT + sku) == 1)
      redis.hset(PRODUCT + sku, "onHand", String.valueOf(onHand));
  }

  @Override
  Optional<Stock> stock(String sku) {
    var product = redis.hgetall(PRODUCT + sku);
    if (product.isEmpty()) return Optional.empty();
    long onHand = Long.parseLong(product.getOrDefault("onHand", "0"));
    return Optional.of(
        new Stock(sku, onHand, Long.parseLong(product.getOrDefault("reserved", "0"))));
  }
}
