package dev.holdfast.platform.events;

import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.platform.Ids;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.TestServers;
import dev.holdfast.testing.TopicLog;
import dev.holdfast.testing.TopicLog.Message;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.health.actuate.endpoint.HealthEndpoint;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.MessageListenerContainer;

/** Each test has a service, a database and topics of its own, since a refusal is for good. */
class CheckpointsTest {
  private final TestServers.Database database = TestServers.newDatabase("checkpoints");
  private final String prefix = database.user() + ".";
  private final String group = prefix + "holdfast.probe";
  private final TopicPartition partition = new TopicPartition(prefix + "holdfast.coupons", 0);
  private final Admin kafka =
      Admin.create(
          Map.<String, Object>of("bootstrap.servers", TestServers.kafkaBootstrapServers()));

  private ConfigurableApplicationContext service;

  @BeforeEach
  void consumeThreeRecords() throws Exception {
    createTopic();
    service = Probe.awaitHealthy(Probe.launch(database, "--holdfast.topics.prefix=" + prefix));
    send(3);
    awaitCommitted(3);
    assertThat(stored()).isEqualTo(3);
  }

  @AfterEach
  void close() {
    service.close();
    kafka.close();
  }

  @Test
  void kafkaIsToldOfNoOffsetThatTheDatabaseLacksEvenAfterARetriedBatch() throws Exception {
    sql("ALTER TABLE consumer_offsets ADD CONSTRAINT stuck CHECK (next_offset <= 3)");
    sql("UPDATE outage SET ongoing = true");
    send(1);
    eventually().until(() -> number("SELECT last_value FROM failed_tries") > 1);
    sql("UPDATE outage SET ongoing = false");
    eventually().until(() -> heard() == 4);

    eventually().during(Duration.ofSeconds(3)).until(() -> committed() == 3);

    sql("ALTER TABLE consumer_offsets DROP CONSTRAINT stuck");
    awaitCommitted(4);
    assertThat(stored()).isEqualTo(4);
  }

  @Test
  void stoppingRecordsOffsetsAndRewindingThemOrMakingTheTopicAnewIsNoAlarm() throws Exception {
    send(1);
    eventually().until(() -> heard() == 4);
    consumer().stop();
    assertThat(List.of(stored(), committed())).containsOnly(4L);

    kafka.alterConsumerGroupOffsets(group, Map.of(partition, new OffsetAndMetadata(1))).all().get();
    consumer().start();
    awaitCommitted(4);

    consumer().stop();
    kafka.deleteTopics(List.of(partition.topic())).all().get();
    awaitCommitted(0);
    createTopic();
    consumer().start();
    send(1);
    awaitCommitted(1);

    assertThat(stored()).as("so that the guard works on the new topic too").isEqualTo(1);
    assertThat(heard()).isEqualTo(5);
    assertThat(readiness()).isEqualTo(Status.UP);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aDatabaseThatWentBackInTimeIsRefused(boolean underARunningConsumer) throws Exception {
    if (!underARunningConsumer) consumer().stop();
    sql("UPDATE consumer_offsets SET next_offset = 2");
    send(1);
    consumer().start();

    eventually().until(() -> readiness().equals(Status.DOWN));
    long heardBefore = underARunningConsumer ? heard() : 3;
    send(1);

    eventually().during(Duration.ofSeconds(2)).until(() -> heard() == heardBefore);
    assertThat(List.of(stored(), committed())).containsExactly(2L, 3L);
    assertThat(service.getBean(RestoreGuard.class).health().getStatus().getDescription())
        .contains(partition + " was consumed up to 3, but the database knows only of 2");
  }

  private void createTopic() throws Exception {
    kafka.createTopics(List.of(new NewTopic(partition.topic(), 1, (short) 1))).all().get();
  }

  private void send(int count) {
    var type = Map.of("ce_type", "holdfast.coupon.released.v1");
    TopicLog.send(
        Stream.generate(() -> "{\"orderId\": \"" + Ids.next() + "\", \"version\": 1}")
            .limit(count)
            .map(value -> new Message(partition.topic(), "key", type, value))
            .toList());
  }

  private void awaitCommitted(long offset) {
    eventually().until(() -> committed() == offset);
  }

  private long committed() throws Exception {
    var offset =
        kafka.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get().get(partition);
    return offset == null ? 0 : offset.offset();
  }

  private long stored() {
    return number("SELECT next_offset FROM consumer_offsets");
  }

  private long heard() {
    return number("SELECT count(*) FROM heard");
  }

  private Status readiness() {
    return service.getBean(HealthEndpoint.class).healthForPath("readiness").getStatus();
  }

  private MessageListenerContainer consumer() {
    return service.getBean(MessageListenerContainer.class);
  }

  private long number(String query) {
    return service.getBean(JdbcClient.class).sql(query).query(Long.class).single();
  }

  private void sql(String statement) {
    service.getBean(JdbcClient.class).sql(statement).update();
  }
}
