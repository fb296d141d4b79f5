package dev.holdfast.platform.events;

import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.ConsumerAwareRebalanceListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.util.backoff.ExponentialBackOff;

/** Subscribes the service to the topics of the events that its handler wants. */
@Configuration(proxyBeanMethods = false)
class EventConsumer {
  private volatile boolean joined;

  @Bean
  @DependsOnDatabaseInitialization
  KafkaMessageListenerContainer<byte[], byte[]> eventContainer(
      ConsumerFactory<byte[], byte[]> consumers,
      EventHandler handler,
      BatchListener listener,
      Topics topics,
      @Value("${spring.application.name}") String service) {
    var names = handler.types().stream().map(type -> topics.nameOf(type.topic())).distinct();
    var properties = new ContainerProperties(names.toArray(String[]::new));
    properties.setGroupId(topics.prefix() + "holdfast." + service);
    properties.setMessageListener(listener);
    // Stored state absorbs repeats, so no batch needs to wait for its offsets to be committed.
    properties.setAckMode(ContainerProperties.AckMode.TIME);
    properties.setAckTime(1000);
    properties.setPollTimeout(1000);
    properties.setAuthExceptionRetryInterval(Duration.ofSeconds(5));
    properties.setConsumerRebalanceListener(
        new ConsumerAwareRebalanceListener() {
          @Override
          public void onPartitionsAssigned(
              Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
            joined = true;
          }
        });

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
    return handler;
  }

  @Bean
  HealthIndicator consumerHealthIndicator(KafkaMessageListenerContainer<byte[], byte[]> container) {
    return () -> (container.isRunning() && joined ? Health.up() : Health.down()).build();
  }
}
