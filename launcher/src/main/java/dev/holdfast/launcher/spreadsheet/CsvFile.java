package dev.holdfast.launcher.spreadsheet;

import dev.holdfast.launcher.LaunchException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** A file that is fit to be sent. What is in it is for inventory-service to judge. */
record CsvFile(Path path, long size) {
  private static final long LARGEST = 100L << 20;

  static CsvFile at(Path path) throws IOException {
    if (Files.notExists(path)) throw new LaunchException("There is no file %s.", path);
    if (!Files.isReadable(path)) throw new AccessDeniedException(path.toString());
    if (!Files.isRegularFile(path)) throw new LaunchException("%s is not a regular file.", path);
    long size = Files.size(path);
    if (size == 0) throw new LaunchException("%s is empty.", path);
    if (size > LARGEST) throw new LaunchException("%s is larger than 100 MB; split it.", path);
    return new CsvFile(path, size);
  }

  /** Streams the file, and tells how many bytes of it have gone. */
  BodyPublisher body(LongConsumer sent) {
    return BodyPublishers.fromPublisher(BodyPublishers.ofInputStream(() -> open(sent)), size);
  }

  private InputStream open(LongConsumer sent) {
    try {
      return new FilterInputStream(Files.newInputStream(path)) {
        private long position;

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
          int count = super.read(buffer, offset, length);
          if (count > 0) {
            position += count;
            sent.accept(position);
          }
          return count;
        }
      };
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
