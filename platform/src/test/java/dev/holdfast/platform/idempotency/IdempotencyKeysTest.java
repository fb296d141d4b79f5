package dev.holdfast.platform.idempotency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.probe.Probe;
import dev.holdfast.testing.Client;
import dev.holdfast.testing.Crowd;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class IdempotencyKeysTest {
  private final Client ada = Probe.as("ada", "");
  private final String key = UUID.randomUUID().toString();

  @Test
  void racingTransactionsWithOneKeyHaveOneEffect() {
    var ids = Crowd.of(30, n -> ada.key(key).post("/notes?text=" + key).expect(200).text("/id"));

    assertThat(Set.copyOf(ids)).hasSize(1);
    assertThat(ada.all("/notes?text=" + key)).hasSize(1);
  }

  @Test
  void aKeyIsTheSameQuotedOrBareAndBelongsToItsCustomer() {
    var id = ada.key(key).post("/notes?text=a").text("/id");

    assertThat(ada.key('"' + key + '"').post("/notes?text=a").text("/id")).isEqualTo(id);
    assertThat(Probe.as("bo", "").key(key).post("/notes?text=a").text("/id")).isNotEqualTo(id);
    ada.key(key).post("/notes?text=b").expect(422, "IDEMPOTENCY_KEY_REUSED");
  }

  @Test
  void aRefusalIsRememberedToo() {
    var first = ada.key(key).post("/notes?text=refuse").expect(409, "REFUSED");

    assertThat(ada.key(key).post("/notes?text=refuse").json()).isEqualTo(first.json());
  }

  @Test
  void aKeyMustBeThereAndNotTooLong() {
    ada.post("/notes?text=a").expect(400, "IDEMPOTENCY_KEY_MISSING");
    ada.key("\"\"").post("/notes?text=a").expect(400, "IDEMPOTENCY_KEY_MISSING");
    ada.key("k".repeat(256)).post("/notes?text=a").expectInvalid("Idempotency-Key");
    ada.key("k".repeat(255)).post("/notes?text=a").expect(200);
  }

  @Test
  void withinOneBatchTheFirstUseOfAKeyWins() {
    record Command(IdempotencyKey key, String text) implements Keyed {}
    var batch =
        List.of(
            new Command(IdempotencyKey.of(key, "ada", "/x", "a"), "first"),
            new Command(null, "keyless"),
            new Command(IdempotencyKey.of(key, "ada", "/x", "b"), "other meaning"),
            new Command(IdempotencyKey.of(key, "ada", "/x", "a"), "repeat"),
            new Command(IdempotencyKey.of(key, "ada", "/y", "a"), "other path"));

    var outcomes =
        Probe.bean(Transactions.class)
            .run(
                () ->
                    Probe.bean(IdempotencyKeys.class)
                        .once(
                            batch,
                            String.class,
                            fresh ->
                                fresh.stream()
                                    .map(command -> Outcome.done(command.text()))
                                    .toList()));

    assertThat(outcomes)
        .map(
            outcome ->
                outcome instanceof Outcome.Refused<String> no
                    ? no.problem().code()
                    : outcome.orThrow())
        .containsExactly("first", "keyless", "IDEMPOTENCY_KEY_REUSED", "first", "other path");
  }
}
