package dev.holdfast.platform.tracing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import io.opentelemetry.context.propagation.TextMapPropagator;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/**
 * A place in a trace as W3C Trace Context spells it. What is read may be any text. What is made
 * from a {@link Trace} is short printable ASCII.
 *
 * @param state empty if there is none
 */
public record TraceHeaders(String parent, String state) {
  private static final String PARENT = "traceparent";
  private static final String STATE = "tracestate";
  // As much as the standard asks to be passed on. An event has only so much room for headers.
  private static final int LONGEST_STATE = 512;
  private static final TextMapPropagator W3C = W3CTraceContextPropagator.getInstance();

  public static TraceHeaders of(Trace trace) {
    var fields = new HashMap<String, String>();
    W3C.inject(Context.root().with(trace), null, (none, name, value) -> fields.put(name, value));
    var state = fields.getOrDefault(STATE, "");
    return new TraceHeaders(
        requireNonNull(fields.get(PARENT)), state.length() > LONGEST_STATE ? "" : state);
  }

  public static @Nullable TraceHeaders of(Headers record) {
    var parent = textOf(record, PARENT);
    return parent.isEmpty() ? null : new TraceHeaders(parent, textOf(record, STATE));
  }

  static @Nullable TraceHeaders of(HttpServletRequest request) {
    var parent = request.getHeader(PARENT);
    if (parent == null) return null;
    return new TraceHeaders(parent, String.join(",", Collections.list(request.getHeaders(STATE))));
  }

  public void addTo(Headers record) {
    add(record, PARENT, parent);
    if (!state.isEmpty()) add(record, STATE, state);
  }

  /** The standard has a malformed header ignored, so the result may be invalid. */
  SpanContext parse() {
    return Span.fromContext(W3C.extract(Context.root(), this, Fields.GETTER)).getSpanContext();
  }

  /** As the CloudEvents extension, and plain for the libraries that trace Kafka clients. */
  private static void add(Headers record, String name, String value) {
    var bytes = value.getBytes(US_ASCII);
    record.add("ce_" + name, bytes).add(name, bytes);
  }

  private static String textOf(Headers record, String name) {
    var header = record.lastHeader(name);
    return header == null || header.value() == null ? "" : new String(header.value(), US_ASCII);
  }

  private enum Fields implements TextMapGetter<TraceHeaders> {
    GETTER;

    @Override
    public Iterable<String> keys(TraceHeaders headers) {
      return List.of(PARENT, STATE);
    }

    @Override
    public @Nullable String get(@Nullable TraceHeaders headers, String name) {
      if (headers == null) return null;
      return name.equals(PARENT) ? headers.parent : headers.state;
    }
  }
}
