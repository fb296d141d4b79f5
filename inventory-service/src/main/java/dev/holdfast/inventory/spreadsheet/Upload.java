package dev.holdfast.inventory.spreadsheet;

import dev.holdfast.platform.input.InvalidField;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** A request's body in a temporary file, so that no transaction ever waits for a slow client. */
record Upload(Path file) implements AutoCloseable {
  private static final long LARGEST = 100L << 20;
  // An upload holds one of few places, so it may not trickle in for ever.
  private static final long SECONDS_OF_GRACE = 10;
  private static final long LEAST_BYTES_A_SECOND = 20_000;

  static void refuseIfTooLarge(long bytes) {
    if (bytes > LARGEST) throw tooLarge("100 MB");
  }

  static void refuseIfTooSlow(long bytes, Duration taken) {
    if (taken.toSeconds() <= SECONDS_OF_GRACE + bytes / LEAST_BYTES_A_SECOND) return;
    throw Problem.of(408, "REQUEST_TIMEOUT", "A file must arrive at 20 KB a second or more.")
        .toException();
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
      long start = System.nanoTime();
      long received = 0;
      for (int length; (length = read(body, buffer)) > 0; ) {
        received += length;
        refuseIfTooLarge(received);
        refuseIfTooSlow(received, Duration.ofNanos(System.nanoTime() - start));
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
      return body.read(buffer);
    } catch (IOException e) {
      throw new InvalidField("body", "is incomplete");
    }
  }
}
