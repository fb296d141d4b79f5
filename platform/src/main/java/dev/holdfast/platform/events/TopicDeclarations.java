package dev.holdfast.platform.events;

import static org.apache.kafka.clients.CommonClientConfigs.SECURITY_PROTOCOL_CONFIG;
import static org.springframework.core.NestedExceptionUtils.getMostSpecificCause;

import dev.holdfast.contracts.Topic;
import dev.holdfast.platform.Worker;
import dev.holdfast.platform.startup.WrongSetting;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/**
 * Creates the topics that are missing. It keeps trying in the background, so that a service can
 * start while Kafka is down, and checks now and then that they are still there.
 */
@Component
class TopicDeclarations extends Worker implements InitializingBean {
  private static final int TIME_LIMIT_MILLIS = 15_000;
  private static final Duration BETWEEN_CHECKS = Duration.ofMinutes(1);

  private final KafkaAdmin admin;
  private final Topics topics;

  TopicDeclarations(KafkaAdmin admin, Topics topics) {
    super("topics");
    this.admin = admin;
    this.topics = topics;
  }

  /** Credentials that Kafka refuses stop the start. A Kafka that is down does not. */
  @Override
  public void afterPropertiesSet() throws InterruptedException {
    var protocol = admin.getConfigurationProperties().get(SECURITY_PROTOCOL_CONFIG);
    if (protocol == null || protocol.equals("PLAINTEXT")) return;
    try {
      declare();
    } catch (KafkaException unusable) {
      // Not its own words: those about a malformed sasl.jaas.config can quote the password.
      throw new WrongSetting(
          "Check SPRING_KAFKA_BOOTSTRAP_SERVERS and the SASL and SSL settings under SPRING_KAFKA_:"
              + " no Kafka client can be made from them.");
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof AuthenticationException refusal) {
        throw WrongSetting.because(
            refusal instanceof SslAuthenticationException
                ? "Change the SSL settings under SPRING_KAFKA_, with which the TLS handshake fails"
                : "Change the SASL settings under SPRING_KAFKA_",
            getMostSpecificCause(refusal));
      }
      WrongSetting.unless(
          !(failure.getCause() instanceof AuthorizationException),
          "Let the Kafka user create, read and write the topics %sholdfast.*, or change HOLDFAST_TOPICS_PREFIX."
              .formatted(topics.prefix()));
    }
  }

  @Override
  protected void work() throws InterruptedException, ExecutionException {
    declare();
    Thread.sleep(BETWEEN_CHECKS);
  }

  private void declare() throws InterruptedException, ExecutionException {
    var client = Admin.create(admin.getConfigurationProperties());
    try {
      // Only what is missing: adding partitions to a topic would move keys, and is an operator's
      // call.
      var existing =
          client.listTopics(new ListTopicsOptions().timeoutMs(TIME_LIMIT_MILLIS)).names().get();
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
  }
}
