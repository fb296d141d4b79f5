package dev.holdfast.system.faults;

import static java.util.stream.Collectors.toMap;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * The topic tells each order's story as its clients heard it. The saga repeats what it needs
 * itself, so a lost {@code order.confirmed}, which only other systems wait for, would show nowhere
 * else.
 */
record EventCheck(History history, FinalState state, Violations found) implements Action {
  private static final Map<String, Status> ANNOUNCEMENTS =
      EnumSet.range(Status.RESERVED, Status.REJECTED).stream()
          .collect(
              toMap(
                  status -> "holdfast.order." + status.name().toLowerCase(Locale.ROOT) + ".v1",
                  status -> status));

  @Override
  public void run() {
    var announced = new HashMap<UUID, Set<Status>>();
    var placed = new HashSet<UUID>();
    state.forEachOrderEvent(
        (key, type) -> {
          if (type.equals("holdfast.order.placed.v1")) placed.add(UUID.fromString(key));
          var status = ANNOUNCEMENTS.get(type);
          if (status == null) return;
          announced
              .computeIfAbsent(UUID.fromString(key), id -> EnumSet.noneOf(Status.class))
              .add(status);
        });
    for (var order : history.orders().values()) {
      var published = announced.getOrDefault(order.id, Set.of());
      // Only the refusal of a sold-out product may go unannounced, and then from start to end.
      boolean refusedAtTheDoor =
          "INSUFFICIENT_STOCK".equals(order.refusal) && !placed.contains(order.id);
      var expected = refusedAtTheDoor ? Set.of() : order.statuses;
      found.expect(Rule.EVENT_IS_PUBLISHED, order.id, "its events", expected, published);
    }
  }
}
