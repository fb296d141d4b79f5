package dev.holdfast.platform.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdmissionTest {
  private final Admission admission = new Admission(1 << 20);

  @Test
  void aFullServiceIsBusyUntilARequestLeaves() {
    var tickets = Stream.generate(admission::admit).limit(10).toList();

    assertBusy(admission::admit);
    assertThat(admission.inFlight()).isEqualTo(10);

    tickets.getFirst().close();
    admission.admit().close();
    assertThat(admission.inFlight()).isEqualTo(9);
  }

  @Test
  void aLargeBodyTakesTheRoomOfManyRequestsAndGivesAllOfItBack() {
    try (var large = admission.admit()) {
      large.addBody(110_000);

      assertBusy(admission::admit);
      assertBusy(() -> large.addBody(50_000));
    }

    assertThat(Stream.generate(admission::admit).limit(10).toList()).hasSize(10);
  }

  @Test
  void watchersHaveABoundedRoomOfTheirOwn() {
    var tickets = Stream.generate(admission::admitWatcher).limit(10 + 16).toList();
    assertBusy(admission::admitWatcher);

    tickets.getLast().close();

    assertBusy(admission::admit);
    admission.admitWatcher().close();
  }

  private static void assertBusy(Runnable attempt) {
    assertThatThrownBy(attempt::run)
        .isInstanceOfSatisfying(
            ProblemException.class,
            refusal -> assertThat(refusal.problem()).isEqualTo(Problem.BUSY));
  }
}
