package dev.holdfast.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.holdfast.launcher.service.Service;
import java.time.Duration;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import tools.jackson.databind.JsonNode;

/** Reads what the services hold, through their public API and topics, a page at a time. */
record FinalState(Rig rig) {
  private static final String ORDERS_TOPIC = "holdfast.orders";

  JsonNode get(Service service, String path) {
    return rig.admin(service).get(path).expect(200).json();
  }

  void forEach(Service service, String path, Consumer<JsonNode> action) {
    rig.admin(service).forEach(path + "?limit=1000", action);
  }

  /** Gives the key and the type of each event that order-service has published. */
  void forEachOrderEvent(BiConsumer<String, String> action) {
    var settings =
        Map.<String, Object>of("bootstrap.servers", rig.kafkaAddress(), "max.poll.records", 10_000);
    try (var kafka =
        new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer())) {
      var partitions =
          kafka.partitionsFor(ORDERS_TOPIC).stream()
              .map(each -> new TopicPartition(ORDERS_TOPIC, each.partition()))
              .toList();
      kafka.assign(partitions);
      kafka.seekToBeginning(partitions);
      var ends = kafka.endOffsets(partitions);
      while (partitions.stream().anyMatch(each -> kafka.position(each) < ends.get(each))) {
        for (var event : kafka.poll(Duration.ofSeconds(1))) {
          action.accept(
              event.key(), new String(event.headers().lastHeader("ce_type").value(), UTF_8));
        }
      }
    }
  }
}
