package dev.holdfast.system.faults;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** Every request, answer and fault as it happens, to be read beside the services' logs. */
final class Journal implements Closeable {
  private final PrintWriter out;

  Journal(Path file) throws IOException {
    out = new PrintWriter(Files.newBufferedWriter(file));
  }

  void note(String line) {
    out.println(Instant.now() + " " + line);
  }

  @Override
  public void close() {
    out.close();
  }
}
