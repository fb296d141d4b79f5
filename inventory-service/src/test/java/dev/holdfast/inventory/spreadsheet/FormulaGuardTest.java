package dev.holdfast.inventory.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FormulaGuardTest {
  @Test
  void guardsOnlyWhatCouldRun() {
    assertThat(FormulaGuard.add("=1+1")).isEqualTo("'=1+1");
    assertThat(FormulaGuard.add("'=1+1")).isEqualTo("''=1+1");
    assertThat(FormulaGuard.add("a;@b")).isEqualTo("a;'@b");
    assertThat(FormulaGuard.add("'t Hoekje - a+b")).isEqualTo("'t Hoekje - a+b");
  }

  @Test
  void noTextRunsAndAllOfItComesBack() {
    var alphabet = "=+-@'\"; a";
    var random = new Random(7);
    for (int i = 0; i < 20_000; i++) {
      var text = new StringBuilder();
      random
          .ints(random.nextInt(8), 0, alphabet.length())
          .forEach(n -> text.append(alphabet.charAt(n)));

      var guarded = FormulaGuard.add(text.toString());

      assertThat(guarded).doesNotContainPattern("(^|;)[ \"]*[-=+@]");
      assertThat(FormulaGuard.remove(guarded)).isEqualTo(text.toString());
    }
  }
}
