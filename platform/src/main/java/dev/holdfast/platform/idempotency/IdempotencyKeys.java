package dev.holdfast.platform.idempotency;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Writes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores each key with its request's outcome, in the transaction that has the effect. */
@Repository
public class IdempotencyKeys {
  private static final Problem REUSED =
      Problem.of(
          422, "IDEMPOTENCY_KEY_REUSED", "This Idempotency-Key was used for a different request.");

  private record Use<R>(IdempotencyKey key, Outcome<R> outcome) {}

  private final JdbcClient jdbc;
  private final Writes writes;

  IdempotencyKeys(JdbcClient jdbc, Writes writes) {
    this.jdbc = jdbc;
    this.writes = writes;
  }

  /**
   * Applies the commands whose key is new, and gives every other one the outcome, refusals
   * included, that its key first had. Call it inside {@link Transactions#run}: when another replica
   * stores the same key first, the insert fails and the next attempt finds that outcome.
   *
   * @param type of a result, which is stored as JSON
   */
  public <C extends Keyed, R> List<Outcome<R>> once(
      List<C> commands, Class<R> type, Function<List<C>, List<Outcome<R>>> apply) {
    var uses = load(commands, type);
    var taken = new HashSet<>(uses.keySet());
    var fresh = new ArrayList<C>();
    for (var command : commands) {
      var key = command.key();
      if (key == null || taken.add(key.digest())) fresh.add(command);
    }
    var applied = (fresh.isEmpty() ? List.<Outcome<R>>of() : apply.apply(fresh)).iterator();

    var outcomes = new ArrayList<Outcome<R>>();
    var firstUses = new ArrayList<Use<R>>();
    for (var command : commands) {
      var key = command.key();
      if (key == null) {
        outcomes.add(applied.next());
        continue;
      }
      var use = uses.get(key.digest());
      if (use == null) {
        use = new Use<>(key, applied.next());
        uses.put(key.digest(), use);
        if (!isPassing(use.outcome())) firstUses.add(use);
      }
      outcomes.add(use.key().equals(key) ? use.outcome() : Outcome.refused(REUSED));
    }
    store(firstUses);
    return outcomes;
  }

  /** A 503 asks the caller to try again with the same key, so it must not use the key up. */
  private static boolean isPassing(Outcome<?> outcome) {
    return outcome instanceof Outcome.Refused<?>(Problem problem) && problem.status() == 503;
  }

  private <R> Map<UUID, Use<R>> load(List<? extends Keyed> commands, Class<R> type) {
    var digests = new ArrayList<UUID>();
    for (var command : commands) {
      var key = command.key();
      if (key != null) digests.add(key.digest());
    }
    var uses = new HashMap<UUID, Use<R>>();
    if (digests.isEmpty()) return uses;
    jdbc.sql(
            "SELECT digest, fingerprint, refused, outcome FROM idempotency_keys WHERE digest = ANY(?)")
        .param(Columns.uuids(digests))
        .query(
            row -> {
              var key =
                  new IdempotencyKey(
                      row.getObject("digest", UUID.class), row.getLong("fingerprint"));
              var json = row.getString("outcome");
              Outcome<R> outcome =
                  row.getBoolean("refused")
                      ? Outcome.refused(Json.MAPPER.readValue(json, Problem.class))
                      : Outcome.done(Json.MAPPER.readValue(json, type));
              uses.put(key.digest(), new Use<>(key, outcome));
            });
    return uses;
  }

  private <R> void store(List<Use<R>> uses) {
    if (uses.isEmpty()) return;
    // Sorted, so that two replicas that insert the same keys wait for each other in one order.
    writes.add(
        """
        INSERT INTO idempotency_keys (digest, fingerprint, refused, outcome)
        SELECT digest, fingerprint, refused, outcome::json
        FROM unnest(?, ?, ?, ?) AS use (digest, fingerprint, refused, outcome) ORDER BY digest""",
        Columns.<Use<R>>of(uses)
            .uuid(use -> use.key().digest())
            .bigint(use -> use.key().fingerprint())
            .bool(use -> use.outcome() instanceof Outcome.Refused)
            .json(
                use ->
                    use.outcome() instanceof Outcome.Refused<R> no
                        ? no.problem()
                        : use.outcome().orThrow())
            .arrays());
  }
}
