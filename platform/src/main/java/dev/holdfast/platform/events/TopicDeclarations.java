package dev.holdfast.platform.events;

import dev.holdfast.contracts.Topic;
import dev.holdfast.platform.Worker;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/**
 * Creates the topics that are missing. It keeps trying in the background, so that a service can
 * start while Kafka is down, and checks now and then that they are still there.
 */
@Component
class TopicDeclarations extends Worker {
  private static final Duration BETWEEN_CHECKS = Duration.ofMinutes(1);

  private final KafkaAdmin admin;
  private final Topics topics;

  TopicDeclarations(KafkaAdmin admin, Topics topics) {
    super("topics");
    this.admin = admin;
    this.topics = topics;
  }

  @Override
  protected void work() throws InterruptedException, ExecutionException {
    var client = Admin.create(admin.getConfigurationProperties());
    try {
      // Only what is missing: adding partitions to a topic would move keys, and is an operator's
      // call.
      var existing = client.listTopics().names().get();
      List<NewTopic> missing =
          Stream.of(Topic.values())
              .map(topics::nameOf)
              .filter(name -> !existing.contains(name))
              .map(name -> TopicBuilder.name(name).partitions(topics.partitions()).build())
              .toList();
      client.createTopics(missing).all().get();
    } finally {
      // A plain close would wait for Kafka, and so hold up a shutdown while that is down.
      client.close(Duration.ZERO);
    }
    Thread.sleep(BETWEEN_CHECKS);
  }
}
