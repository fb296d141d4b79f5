package dev.holdfast.platform.tracing;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.spi.LoggingEventBuilder;

/**
 * Gives a log line its order and its trace. They are worked out when a line is written, where a
 * logging context would have to be filled for every order.
 */
public final class LogFields {
  private LogFields() {}

  public static LoggingEventBuilder ofRequest(
      LoggingEventBuilder line, HttpServletRequest request) {
    return add(line, OrderIds.inPathOf(request), Span.current().getSpanContext());
  }

  public static LoggingEventBuilder ofEvent(
      LoggingEventBuilder line, String key, @Nullable TraceHeaders trace) {
    return add(line, OrderIds.in(key), trace == null ? SpanContext.getInvalid() : trace.parse());
  }

  private static LoggingEventBuilder add(
      LoggingEventBuilder line, Optional<String> orderId, SpanContext span) {
    var named = orderId.map(id -> line.addKeyValue("orderId", id)).orElse(line);
    return span.isValid() ? named.addKeyValue("traceId", span.getTraceId()) : named;
  }
}
