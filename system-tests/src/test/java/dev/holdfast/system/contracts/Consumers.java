package dev.holdfast.system.contracts;

import dev.holdfast.testing.TestServers;
import io.cloudevents.CloudEvent;
import io.cloudevents.kafka.CloudEventDeserializer;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

final class Consumers {
  private Consumers() {}

  /** Reads {@code holdfast.orders} with the CloudEvents SDK, past what earlier tests left there. */
  static KafkaConsumer<String, CloudEvent> ofNewOrders(String group) {
    var config =
        Map.<String, Object>of(
            "bootstrap.servers", TestServers.kafkaBootstrapServers(), "group.id", group);
    var consumer =
        new KafkaConsumer<>(config, new StringDeserializer(), new CloudEventDeserializer());
    var partitions =
        consumer.partitionsFor("holdfast.orders").stream()
            .map(info -> new TopicPartition(info.topic(), info.partition()))
            .toList();
    consumer.assign(partitions);
    consumer.endOffsets(partitions).forEach(consumer::seek);
    return consumer;
  }
}
