package dev.holdfast.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a topic as an outside consumer would, from the moment that it is opened. */
public final class TopicLog implements AutoCloseable {
  /** One Kafka record. */
  public record Message(String topic, String key, Map<String, String> headers, String value) {
    public String type() {
      return headers.getOrDefault("ce_type", "");
    }

    public String id() {
      return headers.getOrDefault("ce_id", "");
    }

    public JsonNode json() {
      return JsonMapper.shared().readTree(value);
    }
  }

  private final KafkaConsumer<String, String> consumer =
      new KafkaConsumer<>(config(), new StringDeserializer(), new StringDeserializer());
  private final List<Message> messages = new ArrayList<>();

  public TopicLog(String... topics) {
    var partitions =
        Stream.of(topics)
            .flatMap(topic -> consumer.partitionsFor(topic).stream())
            .map(info -> new TopicPartition(info.topic(), info.partition()))
            .toList();
    consumer.assign(partitions);
    consumer.endOffsets(partitions).forEach(consumer::seek);
  }

  /** Everything that has been written since it was opened. */
  public List<Message> all() {
    consumer
        .endOffsets(consumer.assignment())
        .forEach(
            (partition, end) -> {
              while (consumer.position(partition) < end)
                consumer.poll(Duration.ofMillis(100)).forEach(this::add);
            });
    return List.copyOf(messages);
  }

  public List<Message> about(Object key) {
    return all().stream().filter(message -> message.key().equals(key.toString())).toList();
  }

  /** Returns once Kafka has all of them. */
  public static void send(List<Message> messages) {
    send(TestServers.kafkaBootstrapServers(), messages);
  }

  /** The same, for a broker other than that of {@link TestServers}. */
  public static void send(String bootstrapServers, List<Message> messages) {
    var config = Map.<String, Object>of("bootstrap.servers", bootstrapServers);
    try (var producer =
        new KafkaProducer<>(config, new StringSerializer(), new StringSerializer())) {
      var answers = messages.stream().map(TopicLog::toRecord).map(producer::send).toList();
      answers.forEach(answer -> Unchecked.call(answer::get));
    }
  }

  @Override
  public void close() {
    consumer.close();
  }

  private void add(ConsumerRecord<String, String> record) {
    var headers = new HashMap<String, String>();
    record
        .headers()
        .forEach(header -> headers.put(header.key(), new String(header.value(), UTF_8)));
    messages.add(new Message(record.topic(), record.key(), headers, record.value()));
  }

  private static ProducerRecord<String, String> toRecord(Message message) {
    var record = new ProducerRecord<>(message.topic(), message.key(), message.value());
    message.headers().forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
    return record;
  }

  private static Map<String, Object> config() {
    return Map.of(
        "bootstrap.servers", TestServers.kafkaBootstrapServers(), "fetch.max.wait.ms", 20);
  }
}
