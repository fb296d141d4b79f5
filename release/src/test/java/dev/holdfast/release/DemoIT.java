package dev.holdfast.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
  @Test
  void theDemoSellsExactlyItsStockAndLeavesNothingBehind(@TempDir Path parent) throws Exception {
    var run = Unpacked.in(parent).run("demo").expect(0);

    assertThat(run.out())
        .containsPattern("[1-9]\\d* +cancelled")
        .containsPattern("[1-9]\\d* +let it expire")
        .containsPattern("200 came too late, [1-9]\\d* paid with one")
        .containsPattern("[1-9]\\d* paid with a code")
        .contains(
            "Sold exactly 500 of 500.", "500 reserved for shipping, 0 available", "Audit clean");
    assertThat(run.err()).doesNotContain("\r", "\033", "died");
    var folder = Pattern.compile("Kafka in (.+)").matcher(run.err()).results().findFirst();
    assertThat(Path.of(folder.orElseThrow().group(1))).doesNotExist();
  }
}
