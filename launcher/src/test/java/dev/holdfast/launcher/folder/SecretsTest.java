package dev.holdfast.launcher.folder;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
  @TempDir Path data;

  @Test
  void onlyTheOwnerCanReadASecret() throws IOException {
    var secret = new DataFolder(data).secrets().get("postgres");

    assertThat(data.resolve("secrets/postgres")).hasContent(secret);
    assertThat(permissions("secrets/postgres")).isEqualTo("rw-------");
    assertThat(permissions("secrets")).isEqualTo("rwx------");
  }

  @Test
  void eachNameHasASecretOfItsOwn() throws IOException {
    var secrets = new DataFolder(data).secrets();

    assertThat(secrets.get("orders")).hasSize(64).isNotEqualTo(secrets.get("coupons"));
  }

  @Test
  void commandsThatRaceAgreeOnOneSecret() throws Exception {
    Callable<String> command = () -> new DataFolder(data).secrets().get("jwt");

    try (var threads = Executors.newCachedThreadPool()) {
      var answers = threads.invokeAll(nCopies(16, command));

      assertThat(answers).map(Future::resultNow).containsOnly(command.call());
    }
    assertThat(data.resolve("secrets").toFile().list()).containsExactly("jwt");
  }

  private String permissions(String name) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve(name)));
  }
}
