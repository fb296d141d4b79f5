package dev.holdfast.platform.events;

import java.time.Duration;
import java.util.Map;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.util.backoff.ExponentialBackOff;

/** Subscribes the service to the topics of the events that its handler wants. */
@Configuration(proxyBeanMethods = false)
class EventConsumer {
  @Bean
  @DependsOnDatabaseInitialization
  KafkaMessageListenerContainer<byte[], byte[]> eventContainer(
      ConsumerFactory<byte[], byte[]> consumers,
      EventHandler handler,
      BatchListener listener,
      Checkpoints checkpoints,
      Topics topics,
      @Value("${spring.application.name}") String service) {
    var names = handler.types().stream().map(type -> topics.nameOf(type.topic())).distinct();
    var properties = new ContainerProperties(names.toArray(String[]::new));
    properties.setGroupId(topics.groupOf(service));
    properties.setMessageListener(listener);
    // Nothing is ever acknowledged, so the container commits nothing: Checkpoints does.
    properties.setAckMode(ContainerProperties.AckMode.MANUAL);
    properties.setAssignmentCommitOption(ContainerProperties.AssignmentCommitOption.NEVER);
    properties.setConsumerRebalanceListener(checkpoints);
    properties.setIdleEventInterval(Checkpoints.INTERVAL.toMillis());
    properties.setPollTimeout(Checkpoints.INTERVAL.toMillis());
    properties.setAuthExceptionRetryInterval(Duration.ofSeconds(5));

    var container = new KafkaMessageListenerContainer<>(consumers, properties);
    container.setCommonErrorHandler(retryForEver());
    // Stops after the web server, whose waiting requests need their events.
    container.setPhase(0);
    return container;
  }

  /** The default drops a batch after ten tries, and at once for some kinds of exception. */
  private static DefaultErrorHandler retryForEver() {
    var backOff = new ExponentialBackOff(100, 2);
    backOff.setMaxInterval(2000);
    var handler = new DefaultErrorHandler(backOff);
    handler.setClassifications(Map.of(), true);
    // Or a batch that succeeds on a later try would be committed before its offsets are stored.
    handler.setAckAfterHandle(false);
    return handler;
  }

  @Bean
  HealthIndicator consumerHealthIndicator(ConsumerWatch consumer) {
    return () -> (consumer.isUp() ? Health.up() : Health.down()).build();
  }
}
