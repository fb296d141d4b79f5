package dev.holdfast.platform.events;

import dev.holdfast.contracts.Topic;
import dev.holdfast.platform.startup.WrongSetting;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How the three topics are named and created.
 *
 * @param prefix put before each topic's name and each consumer group's, to share a Kafka cluster
 */
@ConfigurationProperties("holdfast.topics")
public record Topics(@DefaultValue("") String prefix, @DefaultValue("4") int partitions) {
  public Topics {
    WrongSetting.unless(
        prefix.matches("[\\w.-]{0,200}"),
        "HOLDFAST_TOPICS_PREFIX may have up to 200 of the characters A-Z, a-z, 0-9, '.', '_' and '-'.");
    WrongSetting.unless(partitions >= 1, "HOLDFAST_TOPICS_PARTITIONS must be at least 1.");
  }

  public String nameOf(Topic topic) {
    return prefix + topic.kafkaName();
  }

  String groupOf(String service) {
    return prefix + "holdfast." + service;
  }
}
