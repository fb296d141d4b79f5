package dev.holdfast.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.tracing.TraceHeaders;
import dev.holdfast.platform.tracing.TracedBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One event in an outbox row: its id, type, key and JSON, and its trace if it has one, between
 * tabs. The JSON has no raw tab or line break, so the relay can pass it on without parsing it.
 */
record OutboxLine(String id, String type, String key, String json, @Nullable TraceHeaders trace) {
  // 2^64 divided by the golden ratio: multiplying by it spreads nearby numbers over all the bits.
  private static final long SCATTER = 0x9E3779B97F4A7C15L;
  // Kafka's default limit, less room for the headers. A larger event would block the relay for
  // ever.
  private static final int LARGEST_JSON = (1 << 20) - 4096;

  static OutboxLine of(Event event) {
    var type = EventType.of(event).ceType();
    var json = Json.MAPPER.writeValueAsString(event);
    // A character takes at most three bytes, so ordinary events need not be measured.
    if (json.length() > LARGEST_JSON / 3 && json.getBytes(UTF_8).length > LARGEST_JSON) {
      throw new IllegalArgumentException(type + " would be too large for Kafka");
    }
    var trace = TracedBatch.traceOf(event.orderId());
    return new OutboxLine(
        idOf(event, type).toString(),
        type,
        event.orderId().toString(),
        json,
        trace == null ? null : TraceHeaders.of(trace));
  }

  /**
   * An order has at most one event of a type at a version, so the id is derived from those three.
   * An event that is written again, by a sweeper or as the answer to a repeat, then keeps its id
   * too. Only the random bits of the order's id change, which leaves a UUIDv7.
   */
  private static UUID idOf(Event event, String type) {
    long salt = (((long) type.hashCode() << 32) | event.version()) * SCATTER;
    var order = event.orderId();
    return new UUID(order.getMostSignificantBits(), order.getLeastSignificantBits() ^ (salt >>> 2));
  }

  static List<OutboxLine> parseAll(String row) {
    var lines = new ArrayList<OutboxLine>();
    for (var line : row.split("\n", 0)) {
      var parts = line.split("\t", 6);
      var trace = parts.length == 6 ? new TraceHeaders(parts[4], parts[5]) : null;
      lines.add(new OutboxLine(parts[0], parts[1], parts[2], parts[3], trace));
    }
    return lines;
  }

  void appendTo(StringBuilder row) {
    row.append(id).append('\t').append(type).append('\t').append(key).append('\t').append(json);
    if (trace != null) row.append('\t').append(trace.parent()).append('\t').append(trace.state());
    row.append('\n');
  }
}
