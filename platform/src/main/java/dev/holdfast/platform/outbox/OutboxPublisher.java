package dev.holdfast.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.contracts.EventType;
import dev.holdfast.platform.events.Topics;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/** Sends outbox rows to Kafka, each event as a CloudEvent in binary mode. */
final class OutboxPublisher {
  private static final byte[] SPEC_VERSION = bytes("1.0");
  private static final byte[] CONTENT_TYPE = bytes("application/json");

  /** Kafka's answers for one row's events. */
  record Receipt(List<Future<RecordMetadata>> answers) {
    boolean isAnswered() {
      return answers.stream().allMatch(Future::isDone);
    }

    void awaitAcknowledged() throws InterruptedException {
      for (var answer : answers) {
        try {
          answer.get();
        } catch (ExecutionException e) {
          // Never Connect's RetriableException, on which Debezium would skip the row.
          throw new IllegalStateException("Kafka did not take an event", e);
        }
      }
    }
  }

  private final Producer<byte[], byte[]> producer;
  private final Topics topics;
  private final byte[] source;

  OutboxPublisher(Producer<byte[], byte[]> producer, Topics topics, String service) {
    this.producer = producer;
    this.topics = topics;
    this.source = bytes("/holdfast/" + service);
  }

  Receipt send(String events, Instant createdAt) throws InterruptedException {
    var time = bytes(createdAt.toString());
    var answers = new ArrayList<Future<RecordMetadata>>();
    for (var line : events.lines().map(OutboxLine::parse).toList()) {
      var answer = producer.send(toRecord(line, time));
      // With no metadata, each send blocks for a while and then fails: stop at the first.
      if (answer.isDone()) new Receipt(List.of(answer)).awaitAcknowledged();
      answers.add(answer);
    }
    return new Receipt(answers);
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
