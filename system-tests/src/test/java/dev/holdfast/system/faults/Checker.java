package dev.holdfast.system.faults;

import dev.holdfast.launcher.service.Service;
import java.util.List;
import java.util.concurrent.ExecutionException;

/** Holds the final state against what the clients were told. It uses none of the services' code. */
final class Checker {
  private Checker() {}

  static void check(History history, FinalState state, Violations found)
      throws InterruptedException, ExecutionException {
    Action.together(
        List.of(
            new OrderCheck(history, state, found),
            new StockCheck(history, state, found),
            new CouponCheck(history, state, found),
            new EventCheck(history, state, found)));
    for (var service : Service.values()) {
      state.forEach(
          service, "/dead-letters", letter -> found.add(Rule.NO_DEAD_LETTERS, service, letter));
    }
  }
}
