package dev.holdfast.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.contracts.EventType;
import dev.holdfast.platform.events.Topics;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/** Sends outbox rows to Kafka, each event as a CloudEvent in binary mode. */
final class OutboxPublisher {
  private static final byte[] SPEC_VERSION = bytes("1.0");
  private static final byte[] CONTENT_TYPE = bytes("application/json");

  private final Deque<Future<RecordMetadata>> unacknowledged = new ArrayDeque<>();
  private final Producer<byte[], byte[]> producer;
  private final Topics topics;
  private final byte[] source;

  OutboxPublisher(Producer<byte[], byte[]> producer, Topics topics, String service) {
    this.producer = producer;
    this.topics = topics;
    this.source = bytes("/holdfast/" + service);
  }

  /** Blocks only while the producer's buffer is full. Throws if an earlier event has failed. */
  void send(String events, Instant createdAt) throws InterruptedException {
    var time = bytes(createdAt.toString());
    for (var line : events.lines().map(OutboxLine::parse).toList()) {
      unacknowledged.add(producer.send(toRecord(line, time)));
      while (!unacknowledged.isEmpty() && unacknowledged.getFirst().isDone()) awaitOldest();
    }
  }

  /** Returns once Kafka has everything that was sent. */
  void awaitAcknowledged() throws InterruptedException {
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

  private ProducerRecord<byte[], byte[]> toRecord(OutboxLine line, byte[] time) {
    var topic = topics.nameOf(EventType.named(line.type()).orElseThrow().topic());
    var record = new ProducerRecord<>(topic, bytes(line.key()), bytes(line.json()));
    record
        .headers()
        .add("ce_specversion", SPEC_VERSION)
        .add("ce_id", bytes(line.id()))
        .add("ce_source", source)
        .add("ce_type", bytes(line.type()))
        .add("ce_time", time)
        .add("content-type", CONTENT_TYPE);
    return record;
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
