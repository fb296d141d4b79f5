package dev.holdfast.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Locale;
import tools.jackson.databind.json.JsonMapper;

/**
 * Just enough HTTP/1.1 over one kept-alive socket. The clients share the services' cores, so they
 * must be cheap, and nothing may repeat a request behind the suite's back.
 */
final class Connection implements Closeable {
  private static final int PATIENCE_MILLIS = 5_000;

  private final Socket socket = new Socket();
  private InputStream in;
  private final int port;

  Connection(int port) {
    this.port = port;
  }

  Reply exchange(Request request, String token) throws IOException {
    if (in == null) connect();
    var body = request.body();
    var message =
        request.method()
            + " "
            + request.path()
            + " HTTP/1.1\r\nHost: localhost"
            + "\r\nAuthorization: Bearer "
            + token
            + (request.key() == null ? "" : "\r\nIdempotency-Key: " + request.key())
            + "\r\nPrefer: wait="
            + request.waitSeconds()
            + "\r\nContent-Type: application/json\r\nContent-Length: "
            + body.getBytes(UTF_8).length
            + "\r\n\r\n"
            + body;
    socket.getOutputStream().write(message.getBytes(UTF_8));

    int status = Integer.parseInt(line(), 9, 12, 10);
    int length = -1;
    for (var header = line(); !header.isEmpty(); header = line()) {
      if (header.toLowerCase(Locale.ROOT).startsWith("content-length:")) {
        length = Integer.parseInt(header.substring(header.indexOf(':') + 1).strip());
      }
    }
    var json = JsonMapper.shared().readTree(length < 0 ? chunks() : bytes(length));
    return new Reply(request, status, json);
  }

  private void connect() throws IOException {
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(PATIENCE_MILLIS);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), PATIENCE_MILLIS);
    in = new BufferedInputStream(socket.getInputStream());
  }

  private byte[] chunks() throws IOException {
    var body = new ByteArrayOutputStream();
    for (int size; (size = Integer.parseInt(line(), 16)) > 0; line()) body.write(bytes(size));
    line();
    return body.toByteArray();
  }

  private byte[] bytes(int length) throws IOException {
    var bytes = in.readNBytes(length);
    if (bytes.length < length) throw new EOFException();
    return bytes;
  }

  private String line() throws IOException {
    var line = new StringBuilder();
    for (int next; (next = in.read()) != '\n'; ) {
      if (next < 0) throw new EOFException();
      if (next != '\r') line.append((char) next);
    }
    return line.toString();
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
