package dev.holdfast.inventory.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class UploadTest {
  @Test
  void anEndlessBodyIsCutOffAndLeavesNoFile() throws IOException {
    var endless =
        new InputStream() {
          @Override
          public int read() {
            return 0;
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            return length;
          }
        };
    var upload = Upload.toTemporaryFile();

    try (upload) {
      assertThatThrownBy(() -> upload.receive(endless)).hasMessageContaining("at most 100 MB");
    }

    assertThat(upload.file()).doesNotExist();
  }
}
