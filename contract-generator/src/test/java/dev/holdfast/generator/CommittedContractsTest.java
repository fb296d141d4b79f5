package dev.holdfast.generator;

import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** {@code contracts/regenerate} runs this too, with a mode that lets it write the files. */
class CommittedContractsTest {
  static final Path FOLDER = Path.of("../contracts");
  private static final String MODE = System.getProperty("contracts", "check");

  @Test
  void theFilesAreWhatTheCodeSaysAndBreakNoConsumer() throws IOException {
    var current = Contracts.fromCode();

    var breaches = current.breachesOf(Contracts.read(FOLDER));
    if (!breaches.isEmpty() && !MODE.equals("break")) {
      fail(
          "This change would break consumers:%n  %s%nIf you mean it, run: contracts/regenerate --breaking",
          String.join("\n  ", breaches));
    }
    if (!MODE.equals("check")) current.write(FOLDER);
    var stale = current.differencesFrom(Contracts.read(FOLDER));
    if (!stale.isEmpty()) fail("The code no longer matches %s. Run: contracts/regenerate", stale);
  }
}
