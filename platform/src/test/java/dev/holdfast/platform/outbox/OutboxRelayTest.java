package dev.holdfast.platform.outbox;

import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.contracts.Charge;
import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.Item;
import dev.holdfast.contracts.Limits;
import dev.holdfast.contracts.OrderEvent.OrderReturned;
import dev.holdfast.contracts.OrderFacts;
import dev.holdfast.contracts.OrderLine;
import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.contracts.PricedItem;
import dev.holdfast.contracts.Rejection;
import dev.holdfast.contracts.Return;
import dev.holdfast.contracts.StockEvent.StockMoved;
import dev.holdfast.contracts.StockEvent.StockRejected;
import dev.holdfast.contracts.StockEvent.StockReserved;
import dev.holdfast.contracts.StockTotals;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.TestServers;
import dev.holdfast.testing.TopicLog;
import dev.holdfast.testing.TopicLog.Message;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.health.contributor.Status;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class OutboxRelayTest {
  private static final String TOPIC = "holdfast.inventory";
  private static final String SLOT =
      "(SELECT slot_name FROM pg_replication_slots WHERE database = current_database())";

  private final OutboxRelay relay = Probe.bean(OutboxRelay.class);
  private final Outbox outbox = Probe.bean(Outbox.class);
  private final Transactions transactions = Probe.bean(Transactions.class);
  private final TopicLog topic = new TopicLog(TOPIC, "holdfast.orders");

  @AfterEach
  void leaveTheRelayRunning() {
    if (!relay.isRunning()) relay.start();
    awaitCaughtUp();
    topic.close();
  }

  @Test
  void aCommittedEventBecomesACloudEventAndARolledBackOneDoesNot() {
    var rolledBack = new StockMoved(Ids.next(), 1);
    assertThatThrownBy(
            () ->
                transactions.run(
                    () -> {
                      outbox.append(List.of(rolledBack));
                      throw new IllegalStateException("changed my mind");
                    }))
        .hasMessage("changed my mind");
    var order = publishOne();

    var message = awaitMessages(order, 1).getFirst();

    assertThat(message.headers())
        .containsEntry("ce_specversion", "1.0")
        .containsEntry("ce_type", "holdfast.stock.moved.v1")
        .containsEntry("ce_source", "/holdfast/probe")
        .containsEntry("content-type", "application/json");
    assertThat(UUID.fromString(message.id()).version()).isEqualTo(7);
    assertThat(Instant.parse(message.headers().get("ce_time"))).isBeforeOrEqualTo(Instant.now());
    assertThat(message.value()).isEqualTo("{\"orderId\":\"" + order + "\",\"version\":1}");
    assertThat(topic.about(rolledBack.orderId())).isEmpty();
  }

  @Test
  void aBatchOfManyRowsKeepsItsOrderAndEachEventHasItsOwnId() {
    var order = Ids.next();
    publish(
        IntStream.rangeClosed(1, 10_000)
            .mapToObj(version -> new StockMoved(order, version))
            .toList());

    var messages = awaitMessages(order, 10_000);

    assertThat(messages).map(message -> message.json().get("version").asInt()).isSorted();
    assertThat(messages).map(Message::id).doesNotHaveDuplicates();
  }

  @Test
  void theLargestPossibleEventsFitKafkasLimit() {
    var sku = "😀".repeat(Limits.SKU_LENGTH);
    var name = "😀".repeat(Limits.NAME_LENGTH);
    var reference = "😀".repeat(Limits.REFERENCE_LENGTH);
    var now = Instant.now();
    int most = Limits.QUANTITY;
    var item = new PricedItem(sku, name, "😀".repeat(Limits.BRAND_LENGTH), most, Limits.AMOUNT);
    var line =
        new OrderLine(
            sku,
            name,
            most,
            Limits.AMOUNT,
            Limits.TOTAL,
            Limits.TOTAL,
            most,
            new StockTotals(
                most,
                most,
                most,
                Collections.nCopies(
                    Limits.MOVES / Limits.LINES,
                    new StockTotals.Move(StockTotals.Cause.WRITE_OFF, most, now))));
    var facts =
        new OrderFacts(
            Ids.next(),
            1,
            reference,
            OrderStatus.CONFIRMED,
            null,
            reference,
            Map.of("", "\"".repeat(Limits.METADATA_BYTES)),
            "EUR",
            Limits.TOTAL,
            Limits.TOTAL,
            Collections.nCopies(Limits.CHARGES, new Charge(name, Limits.AMOUNT)),
            Limits.TOTAL,
            Ids.next(),
            sku,
            Collections.nCopies(Limits.LINES, line),
            now,
            now);

    publish(
        List.of(
            new StockReserved(
                facts.orderId(),
                1,
                reference,
                "EUR",
                Collections.nCopies(Limits.LINES, item),
                null,
                sku,
                now),
            new OrderReturned(
                facts,
                new Return(
                    Ids.next(), Collections.nCopies(Limits.LINES, new Item(sku, most)), true))));

    assertThat(awaitMessages(facts.orderId(), 2))
        .allMatch(message -> message.value().contains(name));
  }

  @Test
  void aRestartResumesFromTheSlotAndSkipsNoTransactionThatWasOpen() throws Exception {
    var relayedEarlier = publishOne();
    var slow = new StockMoved(Ids.next(), 1);
    try (var open = insertWithoutCommitting(slow)) {
      awaitSlotPastNow();
      relay.stop();
      open.commit();
    }
    var whileStopped = publishOne();

    relay.start();

    awaitMessages(slow.orderId(), 1);
    awaitMessages(whileStopped, 1);
    awaitCaughtUp();
    assertThat(topic.about(relayedEarlier)).as("no replay was needed").hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dropped", "moved", "invalidated"})
  void whenTheSlotLosesEventsTheOutboxIsSentAgainWithItsIds(String fate) {
    var relayedEarlier = publishOne();
    awaitSlotPastNow();
    stopAndFreeTheSlot();
    var lost = publishOne();

    switch (fate) {
      case "dropped" -> asSuperuser("SELECT pg_drop_replication_slot(" + SLOT + ")");
      case "moved" ->
          asSuperuser("SELECT pg_replication_slot_advance(" + SLOT + ", pg_current_wal_lsn())");
      default -> invalidateSlot();
    }
    relay.start();

    awaitMessages(lost, 1);
    assertThat(awaitMessages(relayedEarlier, 2).stream().distinct()).hasSize(1);
  }

  @Test
  void whatKafkaRefusesIsNeitherSkippedNorPruned() throws Exception {
    var relayed = publishOne();
    awaitCaughtUp();
    UUID refused;
    limitMessageSize(AlterConfigOp.OpType.SET);
    try {
      refused = publishOne();
      ageTheOutbox();
      long beat = number("SELECT written_beat FROM relay_state");
      eventually()
          .until(
              () ->
                  !isInOutbox(relayed)
                      && number("SELECT written_beat FROM relay_state") > beat + 5);
      assertThat(isInOutbox(refused)).isTrue();
      assertThat(topic.about(refused)).isEmpty();
    } finally {
      limitMessageSize(AlterConfigOp.OpType.DELETE);
    }

    awaitMessages(refused, 1);
    eventually().until(() -> !isInOutbox(refused));
  }

  @Test
  void nothingIsPrunedWhileAReplayIsOwed() throws Exception {
    var relayedEarlier = publishOne();
    awaitSlotPastNow();
    stopAndFreeTheSlot();
    asSuperuser("SELECT pg_drop_replication_slot(" + SLOT + ")");
    ageTheOutbox();
    limitMessageSize(AlterConfigOp.OpType.SET);
    try {
      long beat = number("SELECT written_beat FROM relay_state");
      relay.start();
      eventually().until(() -> number("SELECT written_beat FROM relay_state") > beat + 5);
      assertThat(isInOutbox(relayedEarlier)).isTrue();
    } finally {
      limitMessageSize(AlterConfigOp.OpType.DELETE);
    }

    awaitMessages(relayedEarlier, 2);
    eventually().until(() -> !isInOutbox(relayedEarlier));
  }

  @Test
  void aRowThatCommitsAfterOneWithAHigherIdIsNotPrunedAsIfRelayed() throws Exception {
    var slow = new StockMoved(Ids.next(), 1);
    try (var open = insertWithoutCommitting(slow)) {
      awaitMessages(publishOne(), 1);
      awaitCaughtUp();
      relay.stop();
      open.commit();
    }

    new RelayStore(Probe.jdbc()).prune(Duration.ZERO);

    assertThat(isInOutbox(slow.orderId())).isTrue();
  }

  @Test
  void rowsFromADumpOfAnOlderClusterArePrunedToo() {
    var order = publishOne();
    awaitCaughtUp();

    Probe.jdbc().sql("UPDATE outbox SET transaction_id = transaction_id + 1e9").update();
    ageTheOutbox();

    eventually().until(() -> !isInOutbox(order));
  }

  @Test
  void anEventTooLargeForKafkaFailsItsTransactionAndNotTheRelay() {
    var huge = new StockRejected(Ids.next(), 1, Rejection.PRODUCT_NOT_FOUND, "€".repeat(350_000));

    assertThatThrownBy(() -> publish(List.of(huge))).hasMessageContaining("too large for Kafka");

    awaitMessages(publishOne(), 1);
  }

  @Test
  void theSlotIsNamedForItsDatabaseFollowsAFailoverWherePossibleAndCarriesOnlyInserts() {
    var slot =
        Probe.jdbc()
            .sql("SELECT * FROM pg_replication_slots WHERE database = current_database()")
            .query()
            .singleRow();

    assertThat(slot).containsEntry("slot_name", "holdfast_" + Probe.DATABASE.user());
    if (number("SELECT current_setting('server_version_num')::int") >= 170_000) {
      assertThat(slot).containsEntry("failover", true);
    }
    assertThat(
            isTrue(
                "SELECT pubinsert AND NOT (pubupdate OR pubdelete OR pubtruncate) FROM pg_publication"))
        .isTrue();
  }

  @Test
  void anIdleDatabaseHoldsBackNoWal() {
    var other = TestServers.newDatabase("neighbour");
    JdbcClient.create(new DriverManagerDataSource(other.jdbcUrl(), other.user(), other.password()))
        .sql("CREATE TABLE busy AS SELECT generate_series(1, 100000)")
        .update();

    awaitSlotPastNow();

    assertThat(number("SELECT count(*) FROM relay_heartbeats")).isEqualTo(1);
  }

  @Test
  void aDeadEngineIsReplaced() {
    asSuperuser(
        "SELECT pg_terminate_backend(active_pid) FROM pg_replication_slots WHERE slot_name = "
            + SLOT);

    assertThat(awaitMessages(publishOne(), 1)).isNotEmpty();
  }

  @Test
  void aSecondReplicaStandsByInGoodHealthAndTakesOver() {
    try (var replica = Probe.start()) {
      var standby = replica.getBean(OutboxRelay.class);
      assertThat(standby.health().getStatus()).isEqualTo(Status.UP);
      assertThat(standby.health().getDetails()).containsEntry("role", "standby");

      relay.stop();

      awaitMessages(publishOne(), 1);
      eventually().until(() -> "leader".equals(standby.health().getDetails().get("role")));
    }
  }

  private UUID publishOne() {
    var event = new StockMoved(Ids.next(), 1);
    publish(List.of(event));
    return event.orderId();
  }

  private void publish(List<? extends Event> events) {
    transactions.run(
        () -> {
          outbox.append(events);
          return events;
        });
  }

  private static Connection insertWithoutCommitting(Event event) throws SQLException {
    var open = Probe.bean(DataSource.class).getConnection();
    open.setAutoCommit(false);
    try (var insert = open.prepareStatement("INSERT INTO outbox (events) VALUES (?)")) {
      var row = new StringBuilder();
      OutboxLine.of(event).appendTo(row);
      insert.setString(1, row.toString());
      insert.executeUpdate();
    }
    return open;
  }

  private void stopAndFreeTheSlot() {
    relay.stop();
    eventually()
        .until(() -> !isTrue("SELECT active FROM pg_replication_slots WHERE slot_name = " + SLOT));
  }

  private static void ageTheOutbox() {
    Probe.jdbc().sql("UPDATE outbox SET created_at = created_at - interval '1 day'").update();
  }

  private List<Message> awaitMessages(UUID order, int least) {
    return eventually().until(() -> topic.about(order), messages -> messages.size() >= least);
  }

  private static void awaitCaughtUp() {
    long beat = number("SELECT written_beat FROM relay_state");
    eventually().until(() -> number("SELECT relayed_beat FROM relay_state") > beat);
  }

  private static void awaitSlotPastNow() {
    long now = number("SELECT pg_current_wal_insert_lsn() - '0/0'");
    eventually()
        .until(
            () ->
                number(
                        "SELECT confirmed_flush_lsn - '0/0' FROM pg_replication_slots WHERE slot_name = "
                            + SLOT)
                    > now);
  }

  private static void invalidateSlot() {
    asSuperuser("ALTER SYSTEM SET max_slot_wal_keep_size = '1MB'", "SELECT pg_reload_conf()");
    try {
      eventually()
          .until(
              () -> {
                asSuperuser(
                    "SELECT pg_logical_emit_message(true, 'filler', '')",
                    "SELECT pg_switch_wal()",
                    "CHECKPOINT");
                return isTrue(
                    "SELECT wal_status = 'lost' FROM pg_replication_slots WHERE slot_name = "
                        + SLOT);
              });
    } finally {
      asSuperuser("ALTER SYSTEM RESET max_slot_wal_keep_size", "SELECT pg_reload_conf()");
    }
  }

  /** Returns once the broker reports the change. */
  private static void limitMessageSize(AlterConfigOp.OpType operation) throws Exception {
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, TOPIC);
    try (var admin =
        Admin.create(
            Map.<String, Object>of("bootstrap.servers", TestServers.kafkaBootstrapServers()))) {
      admin
          .incrementalAlterConfigs(
              Map.of(
                  resource,
                  List.of(new AlterConfigOp(new ConfigEntry("max.message.bytes", "1"), operation))))
          .all()
          .get();
      eventually()
          .until(
              () ->
                  admin
                          .describeConfigs(List.of(resource))
                          .all()
                          .get()
                          .get(resource)
                          .get("max.message.bytes")
                          .value()
                          .equals("1")
                      == (operation == AlterConfigOp.OpType.SET));
    }
  }

  private static void asSuperuser(String... statements) {
    var database = TestServers.asSuperuser(Probe.DATABASE);
    var jdbc =
        new JdbcTemplate(
            new DriverManagerDataSource(database.jdbcUrl(), database.user(), database.password()));
    List.of(statements).forEach(jdbc::execute);
  }

  private static boolean isInOutbox(UUID order) {
    return isTrue("SELECT EXISTS (SELECT FROM outbox WHERE events LIKE '%" + order + "%')");
  }

  private static boolean isTrue(String sql) {
    return Probe.jdbc().sql(sql).query(Boolean.class).single();
  }

  private static long number(String sql) {
    return Probe.jdbc().sql(sql).query(Long.class).single();
  }
}
