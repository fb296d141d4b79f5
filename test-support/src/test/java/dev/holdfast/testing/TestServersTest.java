package dev.holdfast.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.testing.TestServers.Database;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;

class TestServersTest {
  private static final String IS_SUPERUSER = "SHOW is_superuser";

  @Test
  void anOwnerCanOpenALogicalSlotWithoutBeingASuperuser() throws SQLException {
    var database = TestServers.newDatabase("Outbox-Test");

    var slot =
        "SELECT slot_name FROM pg_create_logical_replication_slot('relay', 'pgoutput', true)";
    assertThat(ask(database, slot)).isEqualTo("relay");
    assertThat(ask(database, IS_SUPERUSER)).isEqualTo("off");
    assertThat(ask(TestServers.asSuperuser(database), IS_SUPERUSER)).isEqualTo("on");
  }

  @Test
  void anOwnerCannotEnterAnotherDatabase() {
    var mine = TestServers.newDatabase("same");
    var theirs = TestServers.newDatabase("same");

    var trespass = new Database(theirs.jdbcUrl(), mine.user(), mine.password());

    assertThatThrownBy(() -> ask(trespass, "SELECT 1")).hasMessageContaining("permission denied");
  }

  @Test
  void kafkaIsReadyForATopicAsSoonAsItsAddressIsKnown() throws Exception {
    try (var admin =
        Admin.create(Map.of("bootstrap.servers", TestServers.kafkaBootstrapServers()))) {
      var created = admin.createTopics(List.of(new NewTopic("orders", 3, (short) 1)));

      assertThat(created.numPartitions("orders").get()).isEqualTo(3);
    }
  }

  @Test
  void theBrokerAndItsLoggerStayOffTheClassPathOfTests() {
    assertThat(ClassLoader.getSystemResource("kafka/Kafka.class")).isNull();
    assertThat(ClassLoader.getSystemResource("org/slf4j/simple/SimpleLogger.class")).isNull();
  }

  private static String ask(Database database, String query) throws SQLException {
    try (var connection =
            DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
        var rows = connection.createStatement().executeQuery(query)) {
      rows.next();
      return rows.getString(1);
    }
  }
}
