package dev.holdfast.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Gives the answers that real services give only by chance, such as in the middle of a race. */
public final class ScriptedServer implements AutoCloseable {
  private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
  private final HttpServer server;

  public ScriptedServer() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::route);
    server.start();
  }

  public static HttpHandler answer(int status, String body) {
    return exchange -> {
      try (exchange) {
        var bytes = body.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
      }
    };
  }

  public static HttpHandler ok(String body) {
    return answer(200, body);
  }

  /** Gives the answers in turn, and then the last one for ever. */
  public void on(String path, HttpHandler... answers) {
    var calls = new AtomicInteger();
    var script = List.of(answers);
    routes.put(
        path,
        exchange ->
            script.get(Math.min(calls.getAndIncrement(), script.size() - 1)).handle(exchange));
  }

  public URI url() {
    return URI.create("http://" + Host.LOOPBACK + ":" + server.getAddress().getPort());
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void route(HttpExchange exchange) throws IOException {
    var notFound = answer(404, "<h1>Not found</h1>");
    routes.getOrDefault(exchange.getRequestURI().getPath(), notFound).handle(exchange);
  }
}
