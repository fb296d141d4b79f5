package dev.holdfast.platform.events;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import java.util.List;
import java.util.Set;

/** A service's part in the saga. Each service declares one as a bean. */
public interface EventHandler {
  /** What it wants to hear of. Other events are skipped without being parsed. */
  Set<EventType> types();

  /** A finer filter than {@link #types}. A batch with nothing of concern costs no transaction. */
  default boolean concerns(Event event) {
    return true;
  }

  /**
   * Loads, decides and writes for a whole batch, inside a transaction that the platform opens.
   * Events may come late, twice or out of order, and after a failure the batch comes again, whole
   * or in parts.
   */
  void handle(List<Event> batch);
}
