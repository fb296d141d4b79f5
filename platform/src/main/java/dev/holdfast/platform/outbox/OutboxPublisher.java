package dev.holdfast.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.contracts.EventType;
import dev.holdfast.contracts.Topic;
import dev.holdfast.platform.events.Topics;
import dev.holdfast.platform.tracing.LogFields;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends outbox rows to Kafka, each event as a CloudEvent in binary mode. */
final class OutboxPublisher {
  private static final Logger log = LoggerFactory.getLogger(OutboxPublisher.class);
  private static final byte[] SPEC_VERSION = bytes("1.0");
  private static final byte[] CONTENT_TYPE = bytes("application/json");

  private final Deque<Future<RecordMetadata>> unacknowledged = new ArrayDeque<>();
  private final Executor flusher = Nudges.named("relay-flush");
  private final Producer<byte[], byte[]> producer;
  private final Topics topics;
  private final Map<Topic, String> topicNames = new EnumMap<>(Topic.class);
  private final byte[] source;

  OutboxPublisher(Producer<byte[], byte[]> producer, Topics topics, String service) {
    this.producer = producer;
    this.topics = topics;
    this.source = bytes("/holdfast/" + service);
  }

  /** Blocks only while the producer's buffer is full. Throws if an earlier event has failed. */
  void send(String events, Instant createdAt) throws InterruptedException {
    var time = bytes(createdAt.toString());
    boolean urgent = false;
    for (var line : OutboxLine.parseAll(events)) {
      var type = EventType.named(line.type()).orElseThrow();
      urgent |= type.drivesSaga();
      unacknowledged.add(producer.send(toRecord(line, type, time)));
      if (log.isDebugEnabled()) {
        LogFields.ofEvent(log.atDebug(), line.key(), line.trace()).log("Sending {}", line.type());
      }
      while (!unacknowledged.isEmpty() && unacknowledged.getFirst().isDone()) awaitOldest();
    }
    // So a row leaves whole and at once. One that no request waits for lingers, to share a request.
    if (urgent) flusher.execute(producer::flush);
  }

  /** Returns once Kafka has everything that was sent. */
  void awaitAcknowledged() throws InterruptedException {
    flusher.execute(producer::flush);
    while (!unacknowledged.isEmpty()) awaitOldest();
  }

  private void awaitOldest() throws InterruptedException {
    try {
      unacknowledged.getFirst().get();
      unacknowledged.removeFirst();
    } catch (ExecutionException e) {
      // Never Connect's RetriableException, on which Debezium would skip the row.
      throw new IllegalStateException("Kafka did not take an event", e);
    }
  }

  private ProducerRecord<byte[], byte[]> toRecord(OutboxLine line, EventType type, byte[] time) {
    var topic = topicNames.computeIfAbsent(type.topic(), topics::nameOf);
    var record = new ProducerRecord<>(topic, bytes(line.key()), bytes(line.json()));
    record
        .headers()
        .add("ce_specversion", SPEC_VERSION)
        .add("ce_id", bytes(line.id()))
        .add("ce_source", source)
        .add("ce_type", bytes(line.type()))
        .add("ce_time", time)
        .add("content-type", CONTENT_TYPE);
    if (line.trace() != null) line.trace().addTo(record.headers());
    return record;
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
