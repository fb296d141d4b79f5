package dev.holdfast.testing;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.holdfast.launcher.Host;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.common.v1.KeyValue;
import io.opentelemetry.proto.trace.v1.Status.StatusCode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;

/** Receives spans over OTLP/HTTP on loopback, and keeps them. */
public final class Collector implements AutoCloseable {
  /** Ids are in hex, and a root's parent is empty. The links are span ids. */
  public record Span(
      String service,
      String name,
      String traceId,
      String id,
      String parentId,
      List<String> links,
      Map<String, String> attributes,
      boolean failed) {}

  private final Queue<Span> spans = new ConcurrentLinkedQueue<>();
  private final HttpServer server =
      Unchecked.call(
          () -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));

  public Collector() {
    server.createContext("/v1/traces", this::receive);
    server.start();
  }

  public String url() {
    return "http://" + Host.LOOPBACK + ":" + server.getAddress().getPort();
  }

  public List<Span> spans(Predicate<Span> which) {
    return spans.stream().filter(which).toList();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void receive(HttpExchange exchange) throws IOException {
    try (exchange) {
      var request = ExportTraceServiceRequest.parseFrom(exchange.getRequestBody());
      for (var sender : request.getResourceSpansList()) {
        var resource = asText(sender.getResource().getAttributesList());
        var service = requireNonNull(resource.get("service.name"));
        for (var scope : sender.getScopeSpansList()) {
          scope.getSpansList().forEach(span -> spans.add(read(service, span)));
        }
      }
      exchange.sendResponseHeaders(200, -1);
    }
  }

  private static Span read(String service, io.opentelemetry.proto.trace.v1.Span span) {
    return new Span(
        service,
        span.getName(),
        hex(span.getTraceId()),
        hex(span.getSpanId()),
        hex(span.getParentSpanId()),
        span.getLinksList().stream().map(link -> hex(link.getSpanId())).toList(),
        asText(span.getAttributesList()),
        span.getStatus().getCode() == StatusCode.STATUS_CODE_ERROR);
  }

  private static Map<String, String> asText(List<KeyValue> attributes) {
    var text = new HashMap<String, String>();
    for (var attribute : attributes) {
      var value = attribute.getValue();
      text.put(
          attribute.getKey(),
          value.hasIntValue() ? Long.toString(value.getIntValue()) : value.getStringValue());
    }
    return text;
  }

  private static String hex(ByteString id) {
    return HexFormat.of().formatHex(id.toByteArray());
  }
}
