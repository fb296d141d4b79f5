package dev.holdfast.platform.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.platform.Json;
import dev.holdfast.platform.tracing.TraceHeaders;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** A Kafka record as it arrived: enough to read its event, or to park it and read it later. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed, and copies would cost.
record Delivery(
    String topic,
    int partition,
    long offset,
    long timestamp,
    byte[] type,
    byte[] key,
    byte[] value,
    Headers headers) {
  private static final byte[] NONE = {};

  static Delivery of(ConsumerRecord<byte[], byte[]> record) {
    var header = record.headers().lastHeader("ce_type");
    return new Delivery(
        record.topic(),
        record.partition(),
        record.offset(),
        record.timestamp(),
        header == null ? NONE : requireNonNullElse(header.value(), NONE),
        requireNonNullElse(record.key(), NONE),
        requireNonNullElse(record.value(), NONE),
        record.headers());
  }

  /** Whether it is plainly of no interest. A record with no type is not: it is a bad one. */
  boolean isOtherThan(Set<EventType> wanted) {
    return type.length > 0 && eventType().filter(wanted::contains).isEmpty();
  }

  Event read() {
    var known =
        eventType()
            .orElseThrow(() -> new IllegalArgumentException("The record has no ce_type header"));
    var event =
        requireNonNull(Json.MAPPER.readValue(value, known.recordClass()), "The value is null");
    requireNonNull(event.orderId(), "The event has no orderId");
    return event;
  }

  @Nullable TraceHeaders trace() {
    return TraceHeaders.of(headers);
  }

  private Optional<EventType> eventType() {
    return EventType.named(new String(type, UTF_8));
  }
}
