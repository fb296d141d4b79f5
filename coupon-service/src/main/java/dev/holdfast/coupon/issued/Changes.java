package dev.holdfast.coupon.issued;

import java.util.List;
import java.util.Map;

/** How a decider's closing state differs from its opening one: what there is to write. */
public record Changes<K, V>(Map<K, V> before, Map<K, V> after) {

  public List<V> added() {
    return after.entrySet().stream()
        .filter(entry -> !before.containsKey(entry.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  public List<V> altered() {
    return addedOrAltered().stream()
        .filter(entry -> before.containsKey(entry.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  List<Map.Entry<K, V>> addedOrAltered() {
    return after.entrySet().stream()
        .filter(entry -> !entry.getValue().equals(before.get(entry.getKey())))
        .toList();
  }

  List<K> removed() {
    return before.keySet().stream().filter(key -> !after.containsKey(key)).toList();
  }
}
