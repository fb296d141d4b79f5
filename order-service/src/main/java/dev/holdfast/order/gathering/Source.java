package dev.holdfast.order.gathering;

import dev.holdfast.order.remote.Guard;
import dev.holdfast.order.remote.Remote;
import dev.holdfast.platform.Budget;
import dev.holdfast.platform.facts.Facts;
import dev.holdfast.platform.facts.Lane;
import dev.holdfast.platform.facts.Summary;
import dev.holdfast.platform.problem.Problem;
import java.util.UUID;

/** A service that can be asked for its facts. It throws if it cannot give them. */
interface Source {
  String name();

  Summary<?> summary(Budget budget);

  Lane<?> lane(UUID orderId, Budget budget);

  /** This service. It is guarded too, so that a slow read cannot take all of its connections. */
  record Own(String name, Facts<?, ?> facts, Guard guard) implements Source {
    @Override
    public Summary<?> summary(Budget budget) {
      return guard.call(() -> facts.summary(budget));
    }

    @Override
    public Lane<?> lane(UUID orderId, Budget budget) {
      return guard.call(() -> facts.lane(orderId, budget));
    }
  }

  /** Another service, whose totals and state are passed on as they come. */
  record Other(String name, Remote remote) implements Source {
    @Override
    public Summary<?> summary(Budget budget) {
      return get("/facts", budget, Summary.class);
    }

    @Override
    public Lane<?> lane(UUID orderId, Budget budget) {
      return get("/facts/orders/" + orderId, budget, Lane.class);
    }

    private <T> T get(String path, Budget budget, Class<T> answer) {
      if (!remote.isConfigured()) throw Problem.UNAVAILABLE.toException();
      return remote.get(path, budget, answer);
    }
  }
}
