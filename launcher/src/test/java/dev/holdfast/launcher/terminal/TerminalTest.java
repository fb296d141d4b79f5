package dev.holdfast.launcher.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private final StringWriter shown = new StringWriter();
  private Instant now = Instant.EPOCH;

  @Test
  void inALogProgressIsAPlainLineEveryTenSeconds() {
    stepOnceASecond(false, 25);

    assertThat(shown.toString().lines()).containsExactly("Counting: 40%", "Counting: 80%");
  }

  @Test
  void onATerminalProgressIsOneLineThatIsErasedAtTheEnd() {
    stepOnceASecond(true, 2);

    assertThat(shown.toString())
        .contains("[############............]  50% Counting")
        .doesNotContain("\n")
        .endsWith("\r\033[K");
  }

  @Test
  void textCannotSteerTheTerminal() {
    var rightToLeft = Character.toString(0x202E);

    assertThat(Text.printable("a\033[2J\r\n" + rightToLeft + "머그 $1 👟"))
        .isEqualTo("a<U+001B>[2J<U+000D><U+000A><U+202E>머그 $1 👟");
  }

  private void stepOnceASecond(boolean terminal, int steps) {
    try (var bar =
        new ProgressBar(new PrintWriter(shown), terminal, () -> now, "Counting", steps)) {
      for (int i = 0; i < steps; i++) {
        now = now.plusSeconds(1);
        bar.step();
      }
    }
  }
}
