package dev.holdfast.platform.events;

import dev.holdfast.contracts.Event;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.events.DeadLetters.DeadLetter;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.sql.Failure;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/dead-letters")
@Requires(Scope.ADMIN)
class DeadLetterController {
  private final DeadLetters deadLetters;
  private final EventHandler handler;
  private final Transactions transactions;

  DeadLetterController(DeadLetters deadLetters, EventHandler handler, Transactions transactions) {
    this.deadLetters = deadLetters;
    this.handler = handler;
    this.transactions = transactions;
  }

  /** Lists the events that could not be read or applied. */
  @GetMapping
  Page<DeadLetter> listDeadLetters(PageRequest page) {
    return deadLetters.list(page);
  }

  /** Applies a dead letter's event, and removes the letter in the same transaction. */
  @PostMapping("/{id}/replay")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Refuses(status = 404, code = "DEAD_LETTER_NOT_FOUND", when = "There is no such dead letter.")
  @Refuses(status = 409, code = "REPLAY_FAILED", when = "It failed again, and stays parked.")
  void replayDeadLetter(@PathVariable UUID id) {
    transactions.run(() -> apply(deadLetters.remove(id)));
  }

  /** Removes a dead letter without applying it. */
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Refuses(status = 404, code = "DEAD_LETTER_NOT_FOUND", when = "There is no such dead letter.")
  void discardDeadLetter(@PathVariable UUID id) {
    deadLetters.remove(id);
  }

  private Event apply(Delivery delivery) {
    try {
      var event = delivery.read();
      if (handler.concerns(event)) handler.handle(List.of(event));
      return event;
    } catch (RuntimeException failure) {
      if (Failure.of(failure) != Failure.BAD_ENTRY) throw failure;
      throw Problem.conflict("REPLAY_FAILED", Failure.describe(failure)).toException();
    }
  }
}
