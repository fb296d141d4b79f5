package dev.holdfast.benchmarks.peers;

import java.util.SortedMap;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A request for an order. The SKUs are distinct and sorted, which is the lock order of every peer.
 */
@SuppressWarnings(
    "ArrayRecordComponent") // They go to the driver as they are, and are never compared.
public record Purchase(UUID id, String customer, String key, String[] skus, int[] quantities) {
  static Purchase of(String customer, String key, SortedMap<String, Integer> lines) {
    var quantities = lines.values().stream().mapToInt(Integer::intValue).toArray();
    return new Purchase(uuidV7(), customer, key, lines.keySet().toArray(String[]::new), quantities);
  }

  /** The same for a repeat, and different for any other customer or key. */
  String scopedKey() {
    return customer.length() + ":" + customer + ":" + key;
  }

  private static UUID uuidV7() {
    var random = ThreadLocalRandom.current();
    return new UUID(
        (System.currentTimeMillis() << 16) | 0x7000 | random.nextInt(0x1000),
        (random.nextLong() >>> 2) | Long.MIN_VALUE);
  }
}
