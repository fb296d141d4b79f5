package dev.holdfast.platform.events;

import dev.holdfast.contracts.Topic;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How the three topics are named and created.
 *
 * @param prefix put before each topic's name and each consumer group's, to share a Kafka cluster
 */
@ConfigurationProperties("holdfast.topics")
public record Topics(@DefaultValue("") String prefix, @DefaultValue("4") int partitions) {
  public String nameOf(Topic topic) {
    return prefix + topic.kafkaName();
  }

  String groupOf(String service) {
    return prefix + "holdfast." + service;
  }
}
