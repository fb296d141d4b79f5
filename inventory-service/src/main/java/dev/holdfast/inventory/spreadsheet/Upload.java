package dev.holdfast.inventory.spreadsheet;

import dev.holdfast.platform.input.InvalidField;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A request's body in a temporary file, so that no transaction ever waits for a slow client. */
record Upload(Path file) implements AutoCloseable {
  private static final long LARGEST = 100L << 20;

  static void refuseIfTooLarge(long bytes) {
    if (bytes > LARGEST) throw tooLarge("100 MB");
  }

  static ProblemException tooLarge(String limit) {
    return Problem.of(413, "CONTENT_TOO_LARGE", "A file may have at most " + limit + ": split it.")
        .toException();
  }

  static Upload toTemporaryFile() throws IOException {
    return new Upload(Files.createTempFile("holdfast-import-", ".csv"));
  }

  void receive(InputStream body) throws IOException {
    var buffer = new byte[1 << 16];
    try (var out = Files.newOutputStream(file)) {
      long received = 0;
      for (int length; (length = read(body, buffer)) > 0; ) {
        received += length;
        refuseIfTooLarge(received);
        out.write(buffer, 0, length);
      }
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(file);
  }

  /** A client that stalls or leaves is at fault, which a full disk is not. */
  private static int read(InputStream body, byte[] buffer) {
    try {
      return body.readNBytes(buffer, 0, buffer.length);
    } catch (IOException e) {
      throw new InvalidField("body", "is incomplete");
    }
  }
}
