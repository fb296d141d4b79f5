package dev.holdfast.platform.events;

import static dev.holdfast.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.platform.Ids;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.TopicLog;
import dev.holdfast.testing.TopicLog.Message;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ConsumingTest {
  private static final String TYPE = "holdfast.coupon.released.v1";

  private final Client admin = Probe.as("operator", "admin");
  private final UUID order = Ids.next();

  @Test
  void aBadRecordIsParkedAloneAndBlocksNothing() {
    TopicLog.send(
        List.of(
            released(1),
            message(Map.of("ce_type", TYPE), "\0 no JSON"),
            released(2),
            released(-1),
            message(Map.of(), "{}"),
            message(Map.of("ce_type", TYPE), "{\"version\": 9}"),
            message(Map.of("ce_type", TYPE), null),
            released(3)));

    eventually().until(() -> heard().contains(3));
    assertThat(heard()).containsExactly(1, 2, 3);
    assertThat(parked())
        .hasSize(5)
        .anySatisfy(
            letter -> {
              assertThat(letter.get("value").asString()).isEqualTo(released(-1).value());
              assertThat(letter.get("cause").asString()).contains("heard_version_check");
            });
  }

  @Test
  void unknownTypesAndFieldsAreIgnored() {
    TopicLog.send(
        List.of(
            message(Map.of("ce_type", "holdfast.coupon.invented.v7"), "whatever"),
            message(
                Map.of("ce_type", TYPE),
                "{\"orderId\": \"" + order + "\", \"version\": 1, \"novelty\": []}")));

    eventually().until(() -> heard().contains(1));
    assertThat(parked()).isEmpty();
  }

  @Test
  void anOutageIsRetriedPastTheDefaultTenTriesAndParksNothing() {
    Probe.jdbc().sql("UPDATE outage SET ongoing = true").update();
    try {
      TopicLog.send(List.of(released(1), released(2)));
      eventually()
          .until(
              () ->
                  Probe.jdbc().sql("SELECT last_value FROM failed_tries").query(Long.class).single()
                      > 11);
    } finally {
      Probe.jdbc().sql("UPDATE outage SET ongoing = false").update();
    }

    eventually().until(() -> heard().equals(List.of(1, 2)));
    assertThat(parked()).isEmpty();
  }

  @Test
  void aDeadLetterCanBeReplayedOnceItsCauseIsGoneOrBeDiscarded() {
    Probe.jdbc()
        .sql("ALTER TABLE heard ADD CONSTRAINT superstition CHECK (version NOT IN (13, 14))")
        .update();
    TopicLog.send(List.of(released(13), released(14)));
    eventually().until(() -> parked().size() == 2);
    var newestFirst =
        parked().stream().map(letter -> "/dead-letters/" + letter.get("id").asString()).toList();

    admin.post(newestFirst.getLast() + "/replay").expect(409, "REPLAY_FAILED");
    Probe.jdbc().sql("ALTER TABLE heard DROP CONSTRAINT superstition").update();
    admin.post(newestFirst.getLast() + "/replay").expect(204);
    admin.delete(newestFirst.getFirst()).expect(204);

    assertThat(heard()).containsExactly(13);
    assertThat(parked()).isEmpty();
    admin.delete(newestFirst.getFirst()).expect(404, "DEAD_LETTER_NOT_FOUND");
  }

  private Message released(int version) {
    return message(
        Map.of("ce_type", TYPE), "{\"orderId\": \"" + order + "\", \"version\": " + version + "}");
  }

  private Message message(Map<String, String> headers, String value) {
    return new Message("holdfast.coupons", order.toString(), headers, value);
  }

  private List<Integer> heard() {
    return Probe.jdbc()
        .sql("SELECT version FROM heard WHERE order_id = ? ORDER BY 1")
        .param(order)
        .query(Integer.class)
        .list();
  }

  private List<JsonNode> parked() {
    return admin.all("/dead-letters").stream()
        .filter(letter -> letter.get("key").asString().equals(order.toString()))
        .toList();
  }
}
